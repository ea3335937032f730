import { useState } from 'react';
import { Fold } from '../controls/Fold';
import { RoleCard } from '../controls/RoleCard';
import { Section } from '../controls/Section';
import { Stepper } from '../controls/Stepper';
import { useVoice } from '../language/languages';
import { totalOf, usualLineup } from '../state/layout';
import { type Edited, withCast } from '../state/plan';
import { Additions } from './Additions';
import type { EditorProps } from './editor';

/** A preset with more roles than this shows only those of the lineup, until the host asks for all. */
const FEW = 12;

export function LineupEditor({ plan, layout, onChange }: EditorProps) {
  const { key, preset, guests, size, lineup, source } = layout;
  const { words, label } = useVoice();
  const { setup } = words;
  const [isWhole, setWhole] = useState(false);
  const context = { ruleset: preset };
  const isLong = preset.roles.length > FEW && lineup && totalOf(lineup) > 0;
  const isShort = isLong && !isWhole;
  const shown = preset.roles.filter(({ id }) => !isShort || Object.hasOwn(lineup, id));
  const sides = preset.factions
    .map(({ id }) => ({ faction: id, roles: shown.filter(({ faction }) => faction === id) }))
    .filter(({ roles }) => roles.length > 0);
  const countOf = (role: string) => (lineup && Object.hasOwn(lineup, role) ? (lineup[role] ?? 0) : 0);
  const edited = { lineup: lineup ?? {}, slots: [...layout.slots], guests, size };
  const edit = (changed: Edited | undefined) => onChange(withCast(plan, key, { edited: changed }));

  return (
    <>
      <h2>
        {setup.lineup} {lineup && <small>{setup.total(totalOf(lineup, layout.slots), size)}</small>}
      </h2>
      <p className="hint">{setup.sources[source]}</p>
      {sides.map(({ faction, roles }) => (
        <Section key={faction} title={label.faction(context, faction)}>
          <ul className="lineup" data-faction={faction}>
            {roles.map(({ id }) => (
              <li key={id} data-empty={lineup && countOf(id) === 0}>
                <Fold title={label.role(context, id)}>
                  <RoleCard source={context} role={id} />
                </Fold>
                {source === 'seats' && <output className="stepper">{countOf(id)}</output>}
                {lineup && source !== 'seats' && (
                  <Stepper
                    name={label.role(context, id)}
                    value={countOf(id)}
                    max={size}
                    onChange={(count) => edit({ ...edited, lineup: { ...lineup, [id]: count } })}
                  />
                )}
              </li>
            ))}
          </ul>
        </Section>
      ))}
      {lineup && source !== 'seats' && <Additions layout={layout} edited={edited} onEdit={edit} />}
      {/* A button stays when it is pressed, so that the keyboard keeps its place. */}
      <div className="chips">
        {isLong && (
          <button onClick={() => setWhole(!isWhole)}>
            {isWhole ? setup.fewRoles : setup.allRoles(preset.roles.length)}
          </button>
        )}
        {source !== 'seats' && preset.lineups && (
          <button
            aria-disabled={source === 'preset'}
            onClick={() => edit(source === 'drawn' ? { ...edited, lineup: usualLineup(preset, size) } : undefined)}
          >
            {source === 'drawn' ? setup.fix : setup.reset}
          </button>
        )}
      </div>
    </>
  );
}

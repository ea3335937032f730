import { Section } from '../controls/Section';
import { Stepper } from '../controls/Stepper';
import { useVoice } from '../language/languages';
import { PRESETS } from '../state/presets';
import type { EditorProps } from './editor';

export function LineupEditor({ plan, onChange }: EditorProps) {
  const { words, label } = useVoice();
  const { lineup, chairs } = plan;
  const ruleset = PRESETS[plan.preset];
  const total = Object.values(lineup).reduce((sum: number, count = 0) => sum + count, 0);
  const sides = ruleset.factions
    .map(({ id }) => ({ faction: id, roles: ruleset.roles.filter(({ faction }) => faction === id) }))
    .filter(({ roles }) => roles.length > 0);
  return (
    <>
      <h2>
        {words.setup.lineup} <small>{words.setup.total(total, chairs.length)}</small>
      </h2>
      {chairs.every(({ role }) => role) && <p className="hint">{words.setup.unused}</p>}
      {sides.map(({ faction, roles }) => (
        <Section key={faction} title={label.faction({ ruleset }, faction)}>
          <ul className="lineup" data-faction={faction}>
            {roles.map(({ id }) => (
              <li key={id} data-empty={!lineup[id]}>
                {label.role({ ruleset }, id)}
                <Stepper
                  name={label.role({ ruleset }, id)}
                  value={lineup[id] ?? 0}
                  max={chairs.length}
                  onChange={(count) => onChange({ ...plan, lineup: { ...lineup, [id]: count } })}
                />
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </>
  );
}

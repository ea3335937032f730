// What a lineup can have besides the preset's own roles: roles drawn at the deal, and roles from other rules.
import type { Preset } from 'mafia-engine';
import { Adder } from '../controls/Adder';
import { Section } from '../controls/Section';
import { Stepper } from '../controls/Stepper';
import { useVoice, type Voice } from '../language/languages';
import type { Layout } from '../state/layout';
import type { Edited, Slot } from '../state/plan';
import { RULE_SETS } from '../state/presets';

/** A place in a role list, such as `Town: investigative`. */
export function slotName({ faction, category }: Omit<Slot, 'times'>, ruleset: Preset, { words, label }: Voice) {
  const { any, categories } = words.setup.slots;
  const kind = category === undefined ? any : (new Map(Object.entries(categories)).get(category) ?? category);
  return faction === undefined ? kind : `${label.faction({ ruleset }, faction)}: ${kind}`;
}

/** Every kind of place that leaves the deal a choice. */
function slotsIn({ factions, roles }: Preset): Omit<Slot, 'times'>[] {
  const sided = factions.flatMap(({ id: faction }) => {
    const own = roles.filter((role) => role.faction === faction);
    const categories = [undefined, ...new Set(own.flatMap(({ category }) => category ?? []))];
    return categories
      .filter((category) => own.filter((role) => category === undefined || role.category === category).length > 1)
      .map((category) => ({ faction, ...(category !== undefined && { category }) }));
  });
  return [...sided, {}];
}

const isAlike = (one: Omit<Slot, 'times'>, other: Omit<Slot, 'times'>) =>
  one.faction === other.faction && one.category === other.category;

interface Props {
  readonly layout: Layout;
  readonly edited: Edited;
  readonly onEdit: (edited: Edited) => void;
}

export function Additions({ layout: { preset, size }, edited, onEdit }: Props) {
  const voice = useVoice();
  const { words, label } = voice;
  const { slots: names, borrow } = words.setup;
  const { lineup, slots, guests } = edited;
  const offered = slotsIn(preset).filter((kind) => !slots.some((slot) => isAlike(slot, kind)));
  const lenders = RULE_SETS.map((ruleset) => ({
    ruleset,
    roles: ruleset.roles.filter(({ id }) => !preset.roles.some((own) => own.id === id)),
  })).filter(({ roles }) => roles.length > 0);

  // What is added takes the seat of the plainest role, if there is one to take.
  const filler = preset.lineups?.filler;
  const roomy = filler !== undefined && lineup[filler] ? { ...lineup, [filler]: lineup[filler] - 1 } : lineup;

  function addSlot(place: string) {
    onEdit({ ...edited, lineup: roomy, slots: [...slots, { ...offered[Number(place)], times: 1 }] });
  }

  function addGuest(value: string) {
    const [from = '', role = ''] = value.split(' ');
    onEdit({ ...edited, lineup: { ...roomy, [role]: 1 }, guests: [...guests, { from, role }] });
  }

  return (
    <>
      {slots.length > 0 && (
        <Section title={names.title}>
          <ul className="lineup">
            {slots.map((slot, index) => (
              <li key={index} data-faction={slot.faction} data-empty={slot.times === 0}>
                <p>{slotName(slot, preset, voice)}</p>
                <Stepper
                  name={slotName(slot, preset, voice)}
                  value={slot.times}
                  max={size}
                  onChange={(times) => onEdit({ ...edited, slots: slots.with(index, { ...slot, times }) })}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Adder title={names.add} onAdd={addSlot}>
        {offered.map((kind, index) => (
          <option key={index} value={index}>
            {slotName(kind, preset, voice)}
          </option>
        ))}
      </Adder>
      <Adder title={borrow} onAdd={addGuest}>
        {lenders.map(({ ruleset, roles }) => (
          <optgroup key={ruleset.id} label={label.named(ruleset)}>
            {roles.map(({ id }) => (
              <option key={id} value={`${ruleset.id} ${id}`}>
                {label.role({ ruleset }, id)}
              </option>
            ))}
          </optgroup>
        ))}
      </Adder>
    </>
  );
}

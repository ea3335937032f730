import type { Role } from 'mafia-engine';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { boxOf, isDrawn } from '../state/layout';
import { withCast } from '../state/plan';
import type { EditorProps } from './editor';

/** The cards that are set aside for a role such as the thief. The host names all of them, or leaves all to a lot. */
export function SpareCards({ plan, layout, onChange }: EditorProps) {
  const { words, label } = useVoice();
  const { key, preset: ruleset, lineup, spares } = layout;
  const { title, card, hints } = words.setup.spares;

  function menusOf(holder: Role) {
    const [box, cards] = [boxOf(holder, ruleset), spares[holder.id]];
    const usual = Array.from({ length: holder.spares?.count ?? 0 }, (_, place) => box[place % box.length] ?? '');
    const pick = (place: number, role: string) =>
      onChange(
        withCast(plan, key, { spares: { ...spares, [holder.id]: role ? (cards ?? usual).with(place, role) : [] } }),
      );
    const name = label.role({ ruleset }, holder.id);
    return (
      <Section key={holder.id} title={title(name)} className="spares">
        {usual.map((_, place) => (
          <select
            key={place}
            aria-label={card(name, place + 1)}
            value={cards?.[place] ?? ''}
            data-empty={!cards}
            onChange={({ target }) => pick(place, target.value)}
          >
            <option value="">{words.setup.dealt}</option>
            {box.map((id) => (
              <option key={id} value={id}>
                {label.role({ ruleset }, id)}
              </option>
            ))}
          </select>
        ))}
        <p className="hint">{cards ? hints.given : hints.drawn}</p>
      </Section>
    );
  }

  return ruleset.roles.filter(({ id, spares }) => spares && (isDrawn(layout) || lineup?.[id])).map(menusOf);
}

import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import type { Sitting } from '../state/chapters';
import { ballotOf, handsOf, isBallot, isVote } from './ballot';
import { type Offer, optionsOf } from './menu';

export function Tally({ sitting, offers }: { sitting: Sitting; offers: readonly Offer[] }) {
  const { words, label, language } = useVoice();
  const { game } = sitting;

  function answerOf(offer: Offer): string {
    const { ability, role, rules, chosen } = offer;
    const option = optionsOf(game, offer)?.find(({ id }) => id === chosen?.argument);
    if (option) return label.named(option);
    if (rules?.targets === 'self') return label.ability(game, ability, role);
    return chosen?.targets.map((id) => label.player(game, id)).join(', ') ?? '';
  }

  const counts =
    isBallot(game, offers) && !offers.some(isVote)
      ? handsOf(offers).map((alike) => ({
          name: alike[0] && answerOf(alike[0]),
          total: alike.length,
          uncast: 0,
          hands: alike.map(({ actor }) => label.player(game, actor)).join(', '),
        }))
      : ballotOf(sitting).counts.map(({ target, ...count }) => ({
          ...count,
          hands: '',
          name: target === null ? words.nobody : label.player(game, target),
        }));
  if (counts.length === 0) return null;
  return (
    <Section title={words.tally}>
      <ul className="chips">
        {counts.map(({ name, total, uncast, hands }, index) => (
          <li key={index}>
            <bdi>{name}</bdi> <b>{total.toLocaleString(language)}</b>
            {uncast > 0 && <small> {words.uncast(uncast)}</small>}
            {hands && <small> ({hands})</small>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

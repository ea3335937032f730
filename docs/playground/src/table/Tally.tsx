import { type Game, tally } from 'mafia-engine';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { handsOf, isBallot, isVote } from './ballot';
import { namedOptionsOf, type Offer } from './menu';

export function Tally({ game, offers }: { game: Game; offers: readonly Offer[] }) {
  const voice = useVoice();
  const { words, label, language } = voice;
  const names = (ids: readonly string[]) => label.players(game, ids);

  function answerOf(offer: Offer): string {
    const { ability, role, rules, chosen } = offer;
    const option = namedOptionsOf(game, offer, voice)?.find(({ id }) => id === chosen?.argument);
    if (option) return option.name;
    return rules?.targets === 'self' ? label.ability(game, ability, role) : names(chosen?.targets ?? []);
  }

  // A name on the ballot is listed before it has a vote.
  const standings = tally(game);
  const listed = offers.some(isVote) ? (game.stages[0]?.candidates ?? []) : [];
  const targets = new Set([...listed, ...standings.map(({ target }) => target)]);

  function countFor(target: string | null) {
    const { weight = 0, uncast } = standings.find((each) => each.target === target) ?? {};
    return {
      name: target === null ? words.nobody : names([target]),
      total: weight,
      note: uncast && words.uncast(uncast.length),
    };
  }

  const counts =
    isBallot(game, offers) && !offers.some(isVote)
      ? handsOf(offers).map((alike) => ({
          name: alike[0] && answerOf(alike[0]),
          total: alike.length,
          note: `(${names(alike.map(({ actor }) => actor))})`,
        }))
      : [...targets].map(countFor);
  if (counts.length === 0) return null;
  return (
    <Section title={words.tally}>
      <ul className="chips">
        {counts.map(({ name, total, note }, index) => (
          <li key={index}>
            <bdi>{name}</bdi> <b>{total.toLocaleString(language)}</b>
            {note && <small> {note}</small>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

import type { Game, Standing } from 'mafia-engine';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';

export function Tally({ game, standings }: { game: Game; standings: readonly Standing[] }) {
  const { words, label } = useVoice();
  if (standings.length === 0) return null;
  return (
    <Section title={words.tally}>
      <ul className="tally">
        {standings.map(({ target, weight }) => (
          <li key={target}>
            <bdi>{target === null ? words.nobody : label.player(game, target)}</bdi> <b>{weight}</b>
          </li>
        ))}
      </ul>
    </Section>
  );
}

import type { Explanation, Game } from 'mafia-engine';
import { useVoice } from '../language/languages';

/** An explanation as a tree: each fact, with its causes beneath it. */
export function Reasons({ game, reasons }: { game: Game; reasons: readonly Explanation[] }) {
  const { narrator } = useVoice();
  return (
    <ul className="reasons">
      {reasons.map(({ fact, because }, index) => (
        <li key={index}>
          <p>{narrator.fact(game, fact)}</p>
          {because.length > 0 && <Reasons game={game} reasons={because} />}
        </li>
      ))}
    </ul>
  );
}

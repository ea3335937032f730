// What the host is told of a step that the rules refuse.
import type { Game } from 'mafia-engine';
import { Prose } from '../controls/Prose';
import { useVoice } from '../language/languages';
import { isLate, type Refusal } from '../state/attempts';
import { describe } from './describe';

export function Refused({ game, refusal: { command, error } }: { game: Game; refusal: Refusal }) {
  const voice = useVoice();
  return (
    <>
      <b>{describe(game, command, voice)}</b>
      <Prose text={voice.narrator.error(game, error)} />
    </>
  );
}

/** The later moves that a correction would cut out. */
export function Dropped({ game, refusals }: { game: Game; refusals: readonly Refusal[] }) {
  const { correction } = useVoice().words;
  const late = refusals.filter(isLate).length;
  return (
    <ul className="dropped">
      {refusals
        .filter((each) => !isLate(each))
        .map((refusal, index) => (
          <li key={index}>
            <Refused game={game} refusal={refusal} />
          </li>
        ))}
      {late > 0 && <li>{correction.late(late)}</li>}
    </ul>
  );
}

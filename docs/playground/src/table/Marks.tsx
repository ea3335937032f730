import type { Game } from 'mafia-engine';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { numberOf } from '../state/people';
import { marksOf } from './marks-of';

export function Marks({ game, player }: { game: Game; player: string }) {
  return marksOf(game, player, useVoice()).map((mark) => (
    <small key={mark} className="mark">
      {mark}
    </small>
  ));
}

/** Every living player who has any. */
export function AllMarks({ game }: { game: Game }) {
  const voice = useVoice();
  const marked = game.players.filter(({ id, status }) => status === 'alive' && marksOf(game, id, voice).length > 0);
  if (marked.length === 0) return null;
  return (
    <Section title={voice.words.marks.title} className="marks">
      <ul>
        {marked.map(({ id }) => (
          <li key={id}>
            {numberOf(game, id)} <b>{voice.label.player(game, id)}</b> <Marks game={game} player={id} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

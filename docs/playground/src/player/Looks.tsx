import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import type { Look } from '../state/save';
import type { Session } from '../state/session';

export const timeOf = ({ time }: Look, language: string) =>
  new Date(time).toLocaleTimeString(language, { timeStyle: 'short' });

/** The earlier looks at the same view in the same stage. */
export const looksLike = ({ seat, phase }: Omit<Look, 'time'>, looks: readonly Look[]) =>
  looks.filter((each) => each.seat === seat && each.phase === phase);

/** Each time that a player's view or the host's table was opened, the latest first. */
export function Looks({ session: { game, save } }: { session: Session }) {
  const { words, label, language } = useVoice();
  const { passing } = words;
  if (save.looks.length === 0) return null;
  const items = save.looks.map((look, index) => {
    const player = look.seat === null ? undefined : game.players[look.seat];
    const isRepeat = player && looksLike(look, save.looks)[0] !== look;
    return (
      <li key={index}>
        <time>{timeOf(look, language)}</time> <bdi>{player ? label.player(game, player.id) : passing.table}</bdi>
        {isRepeat && <strong> {passing.again}</strong>}
      </li>
    );
  });
  return (
    <Section title={passing.looks} className="looks">
      <ol tabIndex={0}>{items.reverse()}</ol>
    </Section>
  );
}

import type { Command, Game } from 'mafia-engine';
import { useState } from 'react';
import { PlayerOptions } from '../controls/PlayerOptions';
import { useVoice } from '../language/languages';

/** What the host does on his own authority. The engine refuses what does not fit, and says why. */
export function Rulings({ game, play }: { game: Game; play: (command: Command) => void }) {
  const { host } = useVoice().words;
  const [player, setPlayer] = useState(game.players[0]?.id ?? '');
  const ruling = (text: string, command: Command) => <button onClick={() => play(command)}>{text}</button>;
  const hasFouls = game.ruleset.effects?.some(({ type }) => type === 'foul');
  return (
    <details className="rulings">
      <summary>{host.title}</summary>
      <div>
        <select aria-label={host.player} value={player} onChange={({ target }) => setPlayer(target.value)}>
          <PlayerOptions game={game} />
        </select>
        {game.phase.kind === 'day' &&
          ruling(host.jail, { type: 'declare-verdict', jailed: [player], phase: game.phase.id })}
        {hasFouls && ruling(host.foul, { type: 'call-effect', effect: 'foul', player })}
        {ruling(host.remove, { type: 'remove', player })}
        {ruling(host.revive, { type: 'revive', player })}
      </div>
    </details>
  );
}

import { type Command, eventsBetween } from 'mafia-engine';
import { useState } from 'react';
import { Fold } from '../controls/Fold';
import { PlayerOptions } from '../controls/PlayerOptions';
import { Prose } from '../controls/Prose';
import { useVoice } from '../language/languages';
import type { Sitting } from '../state/chapters';
import { isNews } from '../state/errata';

/** What the host does on his own authority. The engine refuses what does not fit, and says why. */
export function Rulings({ sitting: { game, moves }, play }: { sitting: Sitting; play: (command: Command) => void }) {
  const { words, label, narrator } = useVoice();
  const { host } = words;
  const [player, setPlayer] = useState(game.players[0]?.id ?? '');
  const [role, setRole] = useState(game.ruleset.roles[0]?.id ?? '');
  const last = moves.findLast(({ command }) => command.type !== 'resolve');
  const answer = last && 'player' in last.command ? eventsBetween(last.before, last.after).filter(isNews) : [];
  const callable = game.ruleset.effects?.filter(({ type }) => Object.hasOwn(host.effects, type)) ?? [];
  return (
    <Fold title={host.title} className="rulings">
      <div className="chips">
        <select aria-label={host.player} value={player} onChange={({ target }) => setPlayer(target.value)}>
          <PlayerOptions game={game} />
        </select>
        {callable.map(({ type }) => (
          <button key={type} onClick={() => play({ type: 'call-effect', effect: type, player })}>
            {host.effects[type]}
          </button>
        ))}
        {(['remove', 'revive', 'settle-tie'] as const).map((type) => (
          <button key={type} onClick={() => play({ type, player, phase: game.phase.id })}>
            {host.commands[type]}
          </button>
        ))}
      </div>
      <div className="chips">
        <select aria-label={host.role} value={role} onChange={({ target }) => setRole(target.value)}>
          {game.ruleset.roles.map(({ id }) => (
            <option key={id} value={id}>
              {label.role(game, id)}
            </option>
          ))}
        </select>
        <button onClick={() => play({ type: 'change-role', player, role })}>{host.commands['change-role']}</button>
      </div>
      <div className="summary" role="log">
        <Prose text={answer.map(({ event }) => narrator.event(game, event)).join('\n')} />
      </div>
    </Fold>
  );
}

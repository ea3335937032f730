import type { Command, Game } from 'mafia-engine';
import type { Voice } from '../language/languages';
import { numberOf } from '../state/people';

/** A command in a line, with the seat and the role of the player whom it is about. For the host only. */
export function describe(game: Game, command: Command, { words, label }: Voice): string {
  const roleOf = (id: string) => game.players.find((player) => player.id === id)?.role;
  const who = (id: string) => {
    const role = roleOf(id);
    return role === undefined ? id : words.who(label.player(game, id), label.role(game, role), numberOf(game, id));
  };
  switch (command.type) {
    case 'submit':
    case 'withdraw': {
      const answer = command.type === 'submit' ? label.players(game, command.targets) || words.pass : words.noAnswer;
      return `${who(command.actor)}: ${label.ability(game, command.ability, roleOf(command.actor))} → ${answer}`;
    }
    case 'resolve':
      return words.resolve.stage;
    case 'declare-verdict':
      return `${words.result.title}: ${label.players(game, command.jailed) || words.nobody}`;
    case 'call-effect':
      return `${words.host.effects[command.effect] ?? command.effect}: ${who(command.player)}`;
    case 'change-role':
      return `${words.host.commands[command.type]}: ${who(command.player)} → ${label.role(game, command.role)}`;
    case 'swap-roles':
      return `${words.host.commands[command.type]}: ${command.players.map(who).join(', ')}`;
    case 'end-game':
      return words.host.commands[command.type];
    default:
      return `${words.host.commands[command.type]}: ${who('actor' in command ? command.actor : command.player)}`;
  }
}

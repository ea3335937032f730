// Games that start as a trial's does, but for one thing.
import { shownDraw } from '../../game/read/disclosure';
import { partsOf } from '../../effects/language/terms';
import type { Replay } from '../../game/records';
import { byId, must, unique } from '../../model/collections';
import type { Setup } from '../../model/game';
import { NONE } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { isRuleError } from '../../model/errors';
import { attempt, type Trial } from '../invariants/trial';
import { poseOf } from './acquaintance';

/** The role that a player was dealt, which a trait may have changed at once. */
function dealtTo({ states }: Trial, player: string | undefined): string {
  const { role, pastRoles = NONE } = must(byId(must(states[0]).players, player));
  return pastRoles[0] ?? role;
}

/** A game of this set-up, with the roles given by hand; `undefined` if it is then won before it starts. */
function dealtBy(trial: Trial, given: Setup, roleFor = (player: string) => dealtTo(trial, player)): Replay | undefined {
  const players = given.players.map((seat) => {
    const person = typeof seat === 'string' ? { id: seat } : seat;
    return { ...person, role: roleFor(person.id) };
  });
  const setup = { ...given, players };
  const game = attempt(() => trial.engine.createGame(setup));
  return isRuleError(game) ? undefined : { record: { setup, commands: [] }, game };
}

/** The game dealt again, with these changes to its set-up. */
export function redealt(
  trial: Trial,
  changes: Partial<Setup>,
  roleFor?: (player: string) => string,
): Replay | undefined {
  return dealtBy(trial, { ...trial.record.setup, ...changes }, roleFor);
}

/** With the roles of two players changed over. */
export function swapped(trial: Trial, pair: readonly string[]): Replay | undefined {
  return redealt(trial, {}, (id) => dealtTo(trial, pair.includes(id) ? pair.find((other) => other !== id) : id));
}

/** With each deceived player really being what he is told; `undefined` if there is none, or the lineup would show it. */
export function undeceived(trial: Trial): Replay | undefined {
  const { ruleset, players, disclosure } = must(trial.states[0]);
  const believed = (id: string) => poseOf(must(byId(ruleset.roles, dealtTo(trial, id))), 'self');
  if (shownDraw(disclosure) || !players.some(({ id }) => believed(id))) return undefined;
  return redealt(trial, {}, (id) => believed(id) ?? dealtTo(trial, id));
}

/** A closed game with more roles that nobody is dealt, each named after some other word of its ruleset. */
export function withDecoys(trial: Trial): Replay | undefined {
  const { preset, disclose } = trial.record.setup;
  if (disclose !== 'closed') return undefined;
  const parts = partsOf(preset) as Record<string, unknown>[];
  const taken = [...preset.roles.map(({ id }) => id), ...parts.flatMap(({ like }) => like)];
  const words = unique(parts.flatMap(({ id, type, stage, group }) => [id, type, stage, group]));
  const { id: faction } = must(preset.factions[0]);
  const decoys = words.flatMap((id) => (typeof id === 'string' && !taken.includes(id) ? { id, faction } : []));
  return redealt(trial, { preset: { ...preset, roles: [...preset.roles, ...decoys].slice(0, LIMITS.roles) } });
}

/** A closed game without the roles that nobody is dealt and that the rest can do without. */
export function withoutSpares(trial: Trial): Replay | undefined {
  const { preset, disclose } = trial.record.setup;
  if (disclose !== 'closed') return undefined;
  const { ruleset, players } = must(trial.states[0]);
  const dealt = players.map(({ id }) => dealtTo(trial, id));
  // A `like` may name a role that is not there.
  const needed = JSON.stringify(ruleset, (key, value: unknown) => (key === 'like' || key === 'id' ? undefined : value));
  const roles = ruleset.roles.filter(({ id }) => dealt.includes(id) || needed.includes(JSON.stringify(id)));
  const { players: seats, rules = {}, seed } = trial.record.setup;
  return dealtBy(trial, {
    preset: { ...ruleset, roles, rules: preset.rules ?? {} },
    players: seats,
    rules,
    seed,
    disclose,
  });
}

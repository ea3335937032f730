import { byId } from '../../model/collections';
import { NONE } from '../../model/json';
import type { LegalAction } from '../../model/play';
import { VOTE } from '../../model/ruleset';
import { type PlainBot, type Policy, withAnyArgument } from '../policy';
import { use } from './abilities';
import { announce, approves, vote } from './ballots';
import { lie } from './lie';
import { type Notes, notesOf } from './notes';
import { testify } from './testify';

function isYesOrNo({ argument }: LegalAction): boolean {
  return ['yes', 'no'].every((answer) => byId(argument?.options ?? NONE, answer));
}

/** Asked to name his target's role, he takes the target at his word. */
function argued({ bot, beliefs }: Notes, action: LegalAction, targets: readonly string[]) {
  const { kind, options } = action.argument ?? {};
  const claimed = kind === 'role' ? beliefs.roleClaimedBy(targets[0] ?? '')?.id : undefined;
  const isOffered = claimed !== undefined && (!options || byId(options, claimed) !== undefined);
  return isOffered ? { targets, argument: claimed } : withAnyArgument(bot, action, targets);
}

/**
 * The default. The town counts the deals that fit what has been shown and claimed, and settles on a suspect in
 * open talk; the mafia claim false roles when that pays. It goes by abilities' effects, so it plays custom roles too.
 */
export const sensiblePolicy: Required<Policy<PlainBot>> = {
  speak(bot) {
    const notes = notesOf(bot);
    const claims = notes.side === 'town' ? testify(notes) : lie(notes);
    const intention = announce(notes, claims);
    return claims.length > 0 ? [...claims, ...intention] : intention;
  },
  choose(bot, action) {
    const notes = notesOf(bot);
    const ability = action.ability === VOTE ? undefined : bot.ability(action.ability);
    if (!ability) return vote(notes, action) ?? NONE;
    const accused = action.argument && isYesOrNo(action) && bot.square.stage.candidates;
    if (accused)
      return { targets: action.candidates.slice(0, action.count), argument: approves(notes, accused) ? 'yes' : 'no' };
    const targets = use(notes, action, ability);
    return action.argument ? argued(notes, action, targets) : targets;
  },
};

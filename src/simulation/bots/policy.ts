import { byId } from '../../model/collections';
import { NONE } from '../../model/json';
import type { LegalAction } from '../../model/play';
import { type Ability, VOTE } from '../../model/ruleset';
import { type PlainBot, type Policy, withAnyArgument } from '../policy';
import { use } from './abilities';
import { announce, approves, vote } from './ballots';
import { lie } from './lie';
import { type Notes, notesOf } from './notes';
import { testify } from './testify';

/** The one argument that a trial reads as an acquittal. */
const NO = 'no';

/** Whether an action is a ballot that has no choice of names, and so can only say yes or no to them. */
function isTrial({ bot, beliefs }: Notes, { argument, candidates, count }: LegalAction, ability: Ability): boolean {
  if (!bot.square.stage.candidates) return false;
  if (byId(argument?.options ?? NONE, NO)) return true;
  const isListed = ability.targets !== 'self' && ability.targets.listed === true;
  return isListed && candidates.length <= count && beliefs.book.ability(ability, bot.role).purpose === 'accuse';
}

/** Where he cannot say no, he keeps his hand down. */
function judge(notes: Notes, { argument, candidates, count, compulsory }: LegalAction) {
  const isGuilty = approves(notes, notes.bot.square.stage.candidates ?? NONE);
  const option = argument?.options?.find(({ id }) => (id !== NO) === isGuilty);
  return isGuilty || option || compulsory
    ? { targets: candidates.slice(0, count), argument: (option ?? argument?.options?.[0])?.id }
    : NONE;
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
    if (isTrial(notes, action, ability)) return judge(notes, action);
    const targets = use(notes, action, ability);
    return action.argument ? argued(notes, action, targets) : targets;
  },
};

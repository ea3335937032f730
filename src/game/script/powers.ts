// What an ability tells, what that rests on, and what it can change of others' results.
import { ofType, type Risk } from '../../facts/risks';
import type { Rulebook } from '../../facts/rulebook';
import { unique } from '../../model/collections';
import { mentionsIn } from '../../model/form';
import { NONE } from '../../model/json';
import { type Reading, READINGS } from '../../model/meaning';
import type { CompiledAbility, CompiledRole } from '../../resolution/state/ruleset';

/** An ability as the script sees it. */
export interface Power {
  readonly ability: CompiledAbility;
  /** It has a result for its actor. */
  readonly answers: boolean;
  /** The groups whose members it tells of each other as it runs, such as the lovers. */
  readonly introduces: readonly string[];
  /** The groups that it adds to, whose members learn who they are only after the deaths. */
  readonly gathers: readonly string[];
  /** It has news for anybody else, or brings a change of role. */
  readonly hasOtherNews: boolean;
  /** What its results rest on, and what it changes for those of others. */
  readonly reads: readonly Reading[];
  readonly changes: readonly Reading[];
}

/** These are known only once everybody has chosen. */
const WHOLE_NIGHT: readonly Reading[] = ['visits', 'deeds', 'deaths'];

/** Cards are not here, since every action sees them as they were at dusk. */
const CHANGES: Partial<Record<Risk['may']['type'], readonly Reading[]>> = {
  disguise: ['guises'],
  tag: ['tags'],
  untag: ['tags'],
  join: ['groups'],
  grant: ['abilities'],
  forbid: ['abilities'],
  disarm: ['guises', 'groups', 'abilities'],
  anything: READINGS,
};

/** What comes after the deaths is too late to change a result that is given at once. */
const changesOf = ({ may, reads }: Risk) => (reads.includes('deaths') ? NONE : (CHANGES[may.type] ?? NONE));

const overlap = (some: readonly Reading[], others: readonly Reading[]) => some.some((each) => others.includes(each));

const isWhisper = ({ may }: Risk) => may.type === 'anything' || (may.type === 'tell' && !may.openly);

const isRecasting = ({ may: { type } }: Risk) => type === 'anything' || type === 'convert' || type === 'revive';

export function powerOf(book: Rulebook, role: CompiledRole, ability: CompiledAbility): Power {
  const own = book.ability(ability.data, role.id).risks.filter(({ origin }) => origin?.data === ability.data);
  const prompt = own.filter((risk) => risk.ability);
  const whispers = prompt.filter(isWhisper);
  const joins = ofType(prompt, 'join');
  const groupsOf = (some: typeof joins) => unique(some.flatMap(({ may }) => may.group ?? NONE));
  const introducing = joins.filter(({ form, may }) => may.group && whispers.some((each) => each.form === form));
  const isIntroduction = (risk: Risk) => introducing.some(({ form }) => form === risk.form);
  const isForOthers = (risk: Risk) => risk.on !== 'holder' && !isIntroduction(risk);
  return {
    ability,
    answers: whispers.some(({ on, may }) => on === 'holder' || may.type === 'anything'),
    introduces: groupsOf(introducing),
    gathers: groupsOf(joins).filter((group) => book.ruleset.group(group).learns !== 'nothing'),
    hasOtherNews: whispers.some(isForOthers) || prompt.some(isRecasting),
    reads: unique(whispers.flatMap(({ may, reads }) => (may.type === 'anything' ? READINGS : reads))),
    changes: unique(own.flatMap(changesOf)),
  };
}

/** Whether it has results that some order of waking could make certain as soon as it is chosen. */
export function mayBePrompt({ ability, answers, introduces, reads }: Power): boolean {
  // A team's result goes to whoever carries the action out, and rests on all of its picks.
  return (answers || introduces.length > 0) && !ability.team && !overlap(reads, WHOLE_NIGHT);
}

/** Whether the choice of one ability could change what another shows at once. */
export function mayChange(cause: Power, asked: Power): boolean {
  const runsFirst = cause.ability.priority <= asked.ability.priority;
  return (
    mayBePrompt(asked) &&
    (cause.ability.interferences.length > 0 ||
      cause.ability.enlists !== undefined ||
      (runsFirst && overlap(cause.changes, asked.reads)))
  );
}

/** Whether a rule changes what an ability reads, on terms that any choice may affect. No order of waking helps then. */
export function isUnsettledBy(risk: Risk, asked: Power): boolean {
  const hasTerms = risk.may.type === 'anything' || risk.reads.some((reading) => reading !== 'cards');
  return hasTerms && overlap(changesOf(risk), asked.reads);
}

/** The moments that come by day, or before a stage's choices. */
const OTHER_MOMENTS: readonly unknown[] = ['dealt', 'stage', 'tied', 'jailed'];

const isNews = (risk: Risk) => !risk.ability && (isWhisper(risk) || isRecasting(risk));

/** Whether a trait or a mark may have news as one of these stages opens. What a role's own tells him, he hears in his turn. */
export function mayOpenWithNews(risk: Risk, stages: readonly string[]): boolean {
  const isOwnHook = risk.isInnate === true && 'onStage' in risk.form.definition;
  const awaited = risk.relays.flatMap(({ may, form }) => (may.on === 'stage' && mentionsIn(form).stages) || NONE);
  return isNews(risk) && (awaited.some((stage) => stages.includes(stage)) || (isOwnHook && risk.on !== 'holder'));
}

/** Whether a trait, or a mark that has lasted, may have news as a night is resolved. */
export function mayEndWithNews(risk: Risk): boolean {
  const { isInnate, relays } = risk;
  const { definition } = risk.form;
  const isEarlier = isInnate && !definition.isOutsider && ('onGain' in definition || 'onStage' in definition);
  return isNews(risk) && !isEarlier && !relays.some(({ may }) => OTHER_MOMENTS.includes(may.on));
}

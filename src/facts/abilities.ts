// What an ability is for, what it costs its user, and what it needs.
import { type Condition, listOf, partsOf } from '../effects/language/terms';
import { groupBy, unique } from '../model/collections';
import { type Form, possibilitiesOf, purposesOf } from '../model/form';
import type { Purpose, Reading } from '../model/meaning';
import type { CompiledAbility, CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { cardOf, meets } from './conditions';
import { ofType, type Risk, risksOfAbility, risksOfTraits } from './risks';
import { needsTag } from './truth';

export interface AbilityFacts {
  /** All that it may do, at once or later, part by part. */
  readonly risks: readonly Risk[];
  /** `bury` hides the role of a player who is killed tonight. */
  readonly purpose: Purpose | 'bury';
  /** All that any of its parts looks at or waits for. */
  readonly reads: readonly Reading[];
  /** Its user leaves the game for certain. */
  readonly isSacrifice: boolean;
  /** It changes its user's role or side. */
  readonly converts: boolean;
  /** It tells its user, by nothing but a player's card, whether that player is hostile. */
  readonly tellsSides: boolean;
  /** The tags that it puts on others. */
  readonly putsTags: readonly string[];
  /** The tags without which a part of it does nothing to a player: to the one `picked`, or to `anybody`. */
  readonly needsTags: readonly { readonly tag: string; readonly on: Risk['on'] }[];
}

/** A condition with an `else` is one of two ways, and neither is certain. */
const isFork = ({ scoped, runs }: Form) => scoped.length > 0 && runs.length > 0;

const isConditional = (form: Form) =>
  isFork(form) || listOf(possibilitiesOf(form)).some((may) => may.type === 'relay' && may.whom === undefined && may.if);

/** An ability with no effect is read by the preset's: it hands on an office, or only names suspects. */
function purposeOfBare(ruleset: CompiledRuleset, role: CompiledRole, { stage }: CompiledAbility): Purpose {
  const table = risksOfTraits(ruleset, role, ruleset.data.effects);
  const callers = ofType(table, 'call').flatMap(({ may, form }) => (may.stage === stage ? form.options : []));
  return ofType(table, 'weigh').some(({ form }) => callers.includes(form.options)) ? 'help' : 'accuse';
}

/** Some effects serve either side of a quarrel, and only their options say which. */
function purposeOf(ruleset: CompiledRuleset, { effects, purposes }: CompiledAbility, risks: readonly Risk[]) {
  if (ofType(risks, 'weigh').some(({ form }) => form.definition.handicap?.(form.options).against)) return 'block';
  // What it always does comes before what it does on a condition, such as a potion's overdose.
  const plain = purposesOf(effects.filter((form) => !isConditional(form))).find((each) => each !== 'other');
  const purpose = plain ?? purposes[0] ?? 'other';
  if (purpose !== 'other') return purpose;
  const prompt = risks.filter(({ ability }) => ability);
  if (ofType(prompt, 'bury').length > 0) return 'bury';
  return ofType(prompt, 'disguise').some(({ may }) => ruleset.role(may.as).faction.kind !== 'hostile')
    ? 'help'
    : purpose;
}

function tellsSides(ruleset: CompiledRuleset, risks: readonly Risk[]): boolean {
  const tracksSides = (question: Condition) =>
    ruleset.roles.every((role) => {
      const [card, { kind }] = [cardOf(ruleset, role), role.faction];
      return kind === 'neutral' || meets([], question, card, card) === Number(kind === 'hostile');
    });
  const checks = risks.filter(
    ({ form, relays }) => relays.length === 0 && form.definition.teaches && purposesOf([form])[0] === 'investigate',
  );
  return [...groupBy(checks, ({ form }) => form).values()].some((own) => {
    const [told] = ofType(own, 'tell');
    // A check that does not say what it answers is taken for a plain one.
    if (!told) return true;
    const question = told.may.answers as Condition | undefined;
    return question !== undefined && (ofType(own, 'show').length > 0 || tracksSides(question));
  });
}

function tagsNeededBy({ may, on }: Risk<'relay'>): AbilityFacts['needsTags'] {
  const named = partsOf(may.if).flatMap(({ tag, myTag }) => [...listOf(tag), ...listOf(myTag)]);
  return unique(named).flatMap((tag) => (needsTag(may.if ?? {}, tag) ? { tag, on } : []));
}

export function abilityFacts(ruleset: CompiledRuleset, role: CompiledRole, ability: CompiledAbility): AbilityFacts {
  const risks = risksOfAbility(ruleset, role, ability);
  const own = risks.filter(({ origin }) => origin === ability);
  const onUser = risks.filter((risk) => risk.on === 'holder' && risk.ability);
  const isCertain = ({ conditions, relays }: Risk) =>
    conditions.length === 0 && !relays.some(({ form }) => isFork(form));
  return {
    risks,
    purpose: ability.effects.length > 0 ? purposeOf(ruleset, ability, risks) : purposeOfBare(ruleset, role, ability),
    reads: unique(own.flatMap(({ reads }) => reads)),
    isSacrifice: ofType(onUser, 'kill', 'attack').some(isCertain),
    converts: ofType(onUser, 'convert').length > 0,
    tellsSides: tellsSides(ruleset, own),
    putsTags: unique(ofType(own, 'tag').flatMap(({ may, on }) => (on === 'holder' ? [] : may.tag))),
    needsTags: ofType(own, 'relay').flatMap(tagsNeededBy),
  };
}

// Rules that can do nothing where they stand. They are warnings, since a stored preset that has one must still play.
import { dequal } from 'dequal/lite';
import { type Condition, listOf, partsOf } from '../../effects/language/terms';
import {
  type Circumstances,
  circumstancesOf,
  haveRoundInCommon,
  narrowed,
  passedOn,
  truthBy,
  whenUsed,
} from '../../facts/circumstances';
import { meets } from '../../facts/conditions';
import { ofType, type Risk } from '../../facts/risks';
import type { Rulebook } from '../../facts/rulebook';
import { MAYBE } from '../../facts/truth';
import { groupBy, unique } from '../../model/collections';
import { type Problem, quote } from '../../model/errors';
import { mentionsIn } from '../../model/form';
import { RUNOFF_STAGE } from '../../model/ruleset';
import { pathOf, pathTo } from './paths';

const idle = (path: string, subject: string, why: string): Problem => ({
  code: 'idle-rule',
  path,
  subject,
  message: `${quote(subject)} cannot do what it says here. ${why}`,
});

const NO_ROUND = 'No round fits.';

function whyNoTime(now: Circumstances, condition: Condition): string | undefined {
  const { phases, rounds } = narrowed(now, condition);
  if (phases.length === 0) return 'Its condition asks for a phase in which it does not run.';
  return haveRoundInCommon(rounds) ? undefined : NO_ROUND;
}

/** Why a part of a condition could hold nowhere. */
function whyAbsurd({ round, count, chance }: Condition): string | undefined {
  if (round && !haveRoundInCommon([round])) return NO_ROUND;
  const { atLeast, atMost } = count ?? {};
  if (typeof atLeast === 'number' && typeof atMost === 'number' && atLeast > atMost) return 'No count fits.';
  return chance === 0 ? 'A chance of 0 never comes up.' : undefined;
}

class IdleCheck {
  readonly #risks: readonly Risk[];

  constructor(private readonly book: Rulebook) {
    this.#risks = book.risks;
  }

  /** Each effect with the first thing that is wrong with it. What stands in an idle one is not reported again. */
  effects(): Problem[] {
    return this.book.ruleset.roles.flatMap((role) => {
      const faulty = new Set<unknown>();
      return [...groupBy(this.book.risksOf(role), ({ form }) => form)].flatMap(([form, risks]) => {
        if (risks.some(({ relays }) => relays.some((relay) => faulty.has(relay.form)))) return [];
        const [why] = risks.flatMap((risk) => this.#whyIdle(risk) ?? []);
        if (why === undefined) return [];
        faulty.add(form);
        return idle(pathOf(this.book, role, form), form.name, why);
      });
    });
  }

  abilities(): Problem[] {
    const { ruleset } = this.book;
    const granted = ofType(this.#risks, 'grant').map(({ may }) => may.ability);
    return unique([...ruleset.roles.flatMap(({ abilities }) => abilities), ...granted]).flatMap((ability) => {
      const { id, isVote, stage, data } = ability;
      if (isVote) return [];
      const [why] = [
        ...([stage, ...listOf(data.alsoIn)].some((each) => this.#isHeld(each)) ? [] : [neverHeld(stage)]),
        ...(haveRoundInCommon(whenUsed(ruleset, ability).rounds) ? [] : [NO_ROUND]),
      ];
      return why === undefined ? [] : idle(pathTo(ruleset.data, data, 'preset') ?? 'preset', id, why);
    });
  }

  stages(): Problem[] {
    return (this.book.ruleset.data.stages ?? []).flatMap(({ id, rounds }, index) =>
      haveRoundInCommon(listOf(rounds)) ? [] : idle(`preset.stages.${index}.rounds`, id, NO_ROUND),
    );
  }

  #isHeld(id: string): boolean {
    const { phase, data } = this.book.ruleset.stage(id);
    if (phase) return haveRoundInCommon(listOf(data.rounds));
    // An outsider need not say which stages he calls.
    const mayCall = ({ may, origin, form }: Risk) =>
      form.definition.isOutsider ?? (may.type === 'call' && may.stage === id && origin?.stage !== id);
    return id === RUNOFF_STAGE || data.beforeNight === true || this.#risks.some(mayCall);
  }

  #whyIdle(risk: Risk): string | undefined {
    const now = circumstancesOf(this.book.ruleset, risk);
    const { stages = [], terms = [] } = mentionsIn(risk.form);
    // A rule that waits for a moment asks its conditions then.
    const asked = ofType([risk], 'relay').reduce(passedOn, now);
    const parts = partsOf(terms);
    const wholes = [...terms, ...parts.map(({ where }) => where)] as (Condition | undefined)[];
    const [why] = [
      ...stages.map((id) => (this.#isHeld(id) ? undefined : neverHeld(id))),
      ...parts.map(whyAbsurd),
      ...wholes.map((condition) => condition && whyNoTime(asked, condition)),
      'if' in risk.may && risk.may.if ? this.#whyNobodyMeets(risk, asked, risk.may.if) : undefined,
      whyNoSubject(risk, now),
      whyOwnRole(risk, terms[0]),
    ].filter((each) => each !== undefined);
    return why;
  }

  #whyNobodyMeets(
    { ability, origin, relays, may }: Risk,
    now: Circumstances,
    condition: Condition,
  ): string | undefined {
    const { ruleset } = this.book;
    if (narrowed(now, condition).statuses.length === 0)
      return 'Its condition asks for a status that its player cannot have by then.';
    if (ability && truthBy(condition, ({ won }) => ({ won: Number(won === false), wonBy: 0 })) === 0)
      return 'Its condition asks who has won, and nobody has yet.';
    const waits = !origin || [may, ...relays.map((relay) => relay.may)].some((each) => 'later' in each && each.later);
    if (waits && partsOf(condition).some(({ argument, named }) => (argument ?? named) !== undefined))
      return 'Its condition asks for an argument, which is gone once the action has run. Ask outside the `when`.';
    const sidesChange = ruleset.hasHeirs || ofType(this.#risks, 'convert', 'anything').length > 0;
    const factions = ruleset.data.factions.map(({ id }) => ruleset.faction(id));
    const cards = ruleset.roles.flatMap((role) =>
      (sidesChange ? factions : [role.faction]).map((side) => this.book.card(role, side)),
    );
    // An unknown tag or `like` has a warning of its own.
    const isAskedOfCard = !partsOf(condition).some(({ tag, like }) => tag ?? like);
    return isAskedOfCard && cards.every((card) => meets([], condition, card) < MAYBE)
      ? 'No role of the preset meets its condition.'
      : undefined;
  }
}

const neverHeld = (stage: string) => `The stage ${quote(stage)} is never held.`;

/** Whether the player on whom an effect runs can be such as it needs. */
function whyNoSubject({ may }: Risk, { statuses, phases }: Circumstances): string | undefined {
  if (may.type === 'end-day') return phases.includes('day') ? undefined : 'At night there is no day to end.';
  if (may.type === 'revive')
    return statuses.includes('dead') || statuses.includes('jailed')
      ? undefined
      : 'Its target is always in play. Give the ability `targets: { out }`.';
  const isPrompt = !('later' in may && may.later) && !('whom' in may && may.whom !== 'target');
  const needsLiving = isPrompt && ['attack', 'kill', 'jail', 'protect'].includes(may.type);
  return needsLiving && !statuses.includes('alive') ? 'Its target is always out of the game.' : undefined;
}

/** Whether the role that an effect gives a player, or shows him as, is found on that same player. */
function whyOwnRole({ may, on }: Risk, source: unknown): string | undefined {
  const isRecasting = may.type === 'convert' ? may.roles === 'in-play' : may.type === 'disguise' && !may.always;
  const isOwn = dequal(source, { among: 'target' }) || (on === 'holder' && dequal(source, { among: 'actor' }));
  return isRecasting && isOwn
    ? 'The role is that player’s own. Inside `to`, `target` is the new player, and `other` is the one before.'
    : undefined;
}

export function idleRules(book: Rulebook): Problem[] {
  const check = new IdleCheck(book);
  return [...check.stages(), ...check.abilities(), ...check.effects()];
}

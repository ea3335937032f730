import * as v from 'valibot';
import type { Setting } from '../model/effect';
import type { Hooks } from '../model/hooks';
import { type Purpose, PURPOSES, type Reading } from '../model/meaning';
import type { EffectSpec } from '../model/ruleset';
import type { Scene } from '../model/scene';
import { id, whole } from '../model/schemas/common';
import { capital, type CardScope, type Party, type Said } from '../model/words';
import { English } from './language/english';
import { english, russian, type Phrases } from './language/cards';
import * as en from './language/english';
import { Russian } from './language/russian';
import * as ru from './language/russian';
import { holds } from './language/evaluate';
import * as schema from './language/schema';
import { type Condition, type Described, type Lasts, listOf, partsOf } from './language/terms';
import { calledAs, defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { ATTACKS_ARE_OVER, isAfterNight, isAtNight, isForTonight } from './support/misfits';
import { digestOf, spendUse, type Uses, usesSchema } from './support/uses';

const HOOKS = {
  dealt: 'onGain',
  dusk: 'onNight',
  visited: 'onVisit',
  attacked: 'onAttack',
  saved: 'onSaved',
  dawn: 'onDawn',
  stage: 'onStage',
  tied: 'onTie',
  jailed: 'onJail',
  left: 'onLeave',
  'other-left': 'onOtherLeave',
} as const satisfies Record<string, keyof Hooks>;

/**
 * What happens to a rule's bearer. He is `attacked` by what nothing has stopped, and `saved` from the rest. He is `jailed`
 * as a verdict names him, and has `left` however he went. In `visited`, `attacked`, `saved` and `other-left` there is an `other`.
 * A visit by the player who put the rule there does not count.
 */
export type Moment = keyof typeof HOOKS;

/** What narrows a {@link when}. */
export interface WhenFilter extends Described {
  /** A condition on the other player: the attacker, the visitor, or the one who left. */
  readonly by?: Condition;
  /** A condition on the bearer. */
  readonly if?: Condition;
  /** For the moment `stage`: which. */
  readonly stage?: string;
  /** How often it fires at most. */
  readonly times?: number;
  /** In an ability: how long the target bears it. For the `night` by default. */
  readonly lasts?: Lasts;
  /** In an ability: what it is for, where its effects are only a risk that comes with it. */
  readonly purpose?: Purpose;
}

/** Options of {@link when}. */
export interface WhenOptions extends WhenFilter {
  readonly on: Moment;
  readonly do: readonly EffectSpec[];
}

type Here = Scene<WhenOptions, Uses>;

/** Counts a firing, and says whether there was one left. A mark is worn down, and a trait is counted in memory. */
function spendFiring(scene: Here, bearer: string): boolean {
  const { held, options } = scene;
  if (options.times === undefined) return true;
  if (held && options.times === 1 && !held.effect.traits) {
    scene.unmark();
    return true;
  }
  return spendUse(scene, bearer, options.times);
}

/** A rule that only waits for its time to come, or for a certain player to leave, has not failed each time that it looks. */
const BY_THE_CLOCK: readonly Moment[] = ['dusk', 'dawn', 'stage'];

function react(scene: Here, bearer: string, other?: string): void {
  const { on, by, if: condition, do: effects } = scene.options;
  const visit = { ...scene.visit(bearer), other };
  const isByOther = other === undefined || holds(scene, visit, by, other);
  if (isByOther && holds(scene, visit, condition)) {
    if (spendFiring(scene, bearer)) scene.apply(effects, visit);
  } else if (on !== 'other-left' && (scene.held ?? !BY_THE_CLOCK.includes(on))) {
    scene.miss(isByOther ? bearer : other, isByOther ? condition : by);
  }
}

/** A stage that has given way to another opens a second time. If it gave way every time, nobody would ever act in it. */
function hasPutOff(scene: Here, bearer: string): boolean {
  const { options, stage, phase } = scene;
  const putsOff = (partsOf(options.do) as EffectSpec[]).some((part) => part.type === 'hold' && part.stage !== stage.id);
  return (
    putsOff &&
    options.times === undefined &&
    !spendUse(scene, bearer, 1, `${digestOf(scene)} ${phase.kind} ${phase.number}`)
  );
}

const WAITS_FOR: Partial<Record<Moment, Reading>> = {
  visited: 'visits',
  attacked: 'deaths',
  saved: 'deaths',
  dawn: 'deaths',
  left: 'deaths',
  'other-left': 'deaths',
};
const HAS_OTHER: readonly Moment[] = ['visited', 'attacked', 'saved', 'other-left'];
const NO_OTHER = 'That moment has no other player.';
const ARE_PAST: readonly Moment[] = ['dealt', 'dusk'];
const ARE_BY_DAY: readonly Moment[] = ['tied', 'jailed'];

/** Why the rule would never fire. */
function whyNever({ on, by, stage, lasts = 'night' }: WhenOptions, setting: Setting): string | undefined {
  const { place, isMark } = setting;
  if (by && !HAS_OTHER.includes(on)) return NO_OTHER;
  if ((on === 'stage') !== (stage !== undefined)) return 'The moment `stage`, and no other, needs a stage.';
  if (on === 'dealt' && (place === 'ability' || isMark)) return 'The deal is over by then.';
  const isOver = isAfterNight(setting) && on !== 'dawn' && on !== 'stage';
  const isMissed = ARE_PAST.includes(on) || isOver || (ARE_BY_DAY.includes(on) && isAtNight(setting));
  return place === 'ability' && isMissed && isForTonight(lasts) ? 'It would not last until that moment.' : undefined;
}

/** Why its effects could not do, at that moment, what their cards say. */
function whyUseless({ on, do: effects }: WhenOptions): string | undefined {
  const protections = effects.filter(({ type }) => type === 'protect');
  if (!HAS_OTHER.includes(on) && effects.some(({ who }) => who === 'other')) return NO_OTHER;
  if (on === 'dusk' && schema.interferes(effects))
    return 'By then the blocks are settled. Make it a trait, under a condition.';
  if (on === 'dawn' && protections.length > 0) return ATTACKS_ARE_OVER;
  return on === 'attacked' && protections.some(({ times, coma }) => (times ?? coma) !== undefined)
    ? 'Here `protect` only stops that attack. Give `times` to the `when`, and add `silence` for a coma.'
    : undefined;
}

const definition = defineBuiltIn({
  type: 'when',
  purpose: ({ purpose }) => purpose,
  may: (options) => [
    { type: 'relay', later: true, if: options.if, on: options.on, always: (options.times ?? options.by) === undefined },
  ],
  options: optionsOf<WhenOptions>({
    on: v.picklist(Object.keys(HOOKS) as Moment[]),
    by: v.optional(schema.condition),
    if: v.optional(schema.condition),
    stage: v.optional(id),
    times: v.optional(whole(1)),
    lasts: schema.lasts,
    purpose: v.optional(v.picklist(PURPOSES)),
    description: schema.description,
    do: schema.effects,
  }),
  memory: usesSchema,
  mentions: (options) => ({
    ...schema.mentionsOf(options.by, options.if),
    stages: listOf(options.stage),
    reads: listOf(WAITS_FOR[options.on]),
  }),
  misfit: (options, setting) => whyNever(options, setting) ?? whyUseless(options),
  holds: (options) => ({ runs: options.do }),
  needsHooks: ({ on, lasts = 'night' }) =>
    on === 'attacked' && lasts === 'night' ? ['run', 'after', HOOKS[on]] : ['run', HOOKS[on]],
  run(scene, { target }) {
    scene.mark(target, lasting(scene, scene.options.lasts ?? 'night'));
  },
  after(scene, { target }) {
    if (scene.phase.kind === 'night' && scene.blowsOn(target).length === 0) scene.miss(target, 'unattacked');
  },
  onGain: react,
  onNight: react,
  onDawn: react,
  onTie: react,
  onJail: react,
  onStage(scene, bearer) {
    if (scene.stage.id === scene.options.stage && !hasPutOff(scene, bearer)) react(scene, bearer);
  },
  onVisit(scene, { actor, target }) {
    // A trap does not spring on the one who sets it.
    if (actor !== scene.owner) react(scene, target, actor);
  },
  onAttack(scene, { attacker, target, stopped }) {
    if (!stopped) react(scene, target, attacker);
    else if (scene.held) scene.miss(target, 'forestalled');
  },
  onSaved: (scene, { attacker, target }) => react(scene, target, attacker),
  onLeave: (scene, { player }) => react(scene, player),
  onOtherLeave: (scene, { bearer, player }) => react(scene, bearer, player),
});

/**
 * Runs effects on its bearer whenever something happens to him. In an ability, the target bears it for a while.
 *
 * @example
 * ```ts
 * import { become, defineRole, protect, when } from 'mafia-engine';
 *
 * const cursed = defineRole({
 *   id: 'cursed',
 *   faction: 'town',
 *   traits: [when('attacked', { by: { faction: 'wolves' } }, [protect(), become('werewolf')])],
 * });
 * ```
 *
 * @function
 */
export const when = calledAs(
  definition,
  (on: Moment, ...rest: [effects: readonly EffectSpec[]] | [filter: WhenFilter, effects: readonly EffectSpec[]]) =>
    definition(rest.length === 1 ? { on, do: rest[0] } : { on, ...rest[0], do: rest[1] }),
);

/** Whether a condition holds only of a player who is leaving in some way, and so says by itself that he leaves. */
function tellsOfLeaving(test: Condition | undefined): test is Condition {
  if (!test || test.who !== undefined) return false;
  return (
    test.kind !== undefined ||
    test.was === 'killed' ||
    (test.status !== undefined && !listOf(test.status).includes('alive')) ||
    (test.or?.every(tellsOfLeaving) ?? false)
  );
}

const OTHERS: Partial<Record<Moment, Party>> = {
  visited: 'visitor',
  attacked: 'attacker',
  saved: 'attacker',
  'other-left': 'leaver',
};

const scopeAt = (on: Moment, scope: CardScope): CardScope => ({ ...scope, moment: on, other: OTHERS[on] ?? 'other' });

/** The parts of a rule's heading. It opens `bare`, without the `moment`, where its condition says what happens. */
interface Heading extends Record<'moment' | 'span' | 'bare' | 'and', string> {
  readonly notes: readonly (string | false)[];
}

function reaction(options: WhenOptions, t: Phrases, { moment, span, bare, and, notes }: Heading): Said {
  const { on, by, if: condition, lasts = 'night' } = options;
  const then = () => [...t.run(options.do, {}), ...notes.filter((note) => note !== false)];
  const own = listOf(condition).map((test) => [test, t.scope.target] as const);
  if (on === 'left' && tellsOfLeaving(condition)) return t.defined(t.rule(bare, own, then));
  if (on === 'other-left' && tellsOfLeaving(by) && (by.is === undefined || (by.is === 'actor' && !t.isOwn))) {
    const { is, ...rest } = by;
    return t.defined(t.rule(bare, [[rest, is ? 'you' : 'another'], ...own], then));
  }
  const lead = t.isTrait || (on === 'dawn' && lasts === 'night') ? moment : moment + span;
  const tests = [...listOf(by).map((test) => [test, t.scope.other] as const), ...own];
  return t.defined(tests.length > 0 ? t.rule(lead + and, tests, then) : [`${lead}:`, then()]);
}

export const words: WordsOf<typeof when> = {
  en: {
    card: english((options, t, w) => {
      const { on, stage = '', times, lasts = 'night' } = options;
      const moment = {
        dealt: `When ${t.say(t.target, ['gets', 'get'])} this role`,
        dusk: 'When the night’s actions begin',
        visited: `When somebody visits ${t.him}`,
        attacked: `When an attack on ${t.him} gets through`,
        saved: `When ${t.say(t.target, ['is', 'are'])} saved from an attack`,
        dawn: 'At dawn',
        stage: `When the stage “${w.stage(stage)}” opens`,
        tied: 'When a vote is tied',
        jailed: `When a verdict names ${t.him}`,
        left: `When ${t.say(t.target, ['leaves', 'leave'])} the game`,
        'other-left': 'When another player leaves the game',
      }[on];
      const span = lasts === 'night' ? ' tonight' : ` (${t.during(lasts)})`;
      return reaction(options, new English(w, t.place, scopeAt(on, t.scope)), {
        moment,
        span,
        bare: t.isTrait
          ? 'If '
          : lasts === 'night'
            ? options.by?.is
              ? 'If '
              : 'Tonight, if '
            : `${capital(t.during(lasts))}, if `,
        and: ', if ',
        notes: [
          times !== undefined && `This works only ${en.times(times)}.`,
          schema.interferes(options.do) && 'It is the coming night’s actions that are stopped.',
        ],
      });
    }),
  },
  ru: {
    card: russian((options, t, w) => {
      const { on, stage = '', times, lasts = 'night' } = options;
      const { dative, accusative } = t.cases;
      const moment = {
        dealt: 'Как только вам достаётся эта роль',
        dusk: 'Когда начинаются ночные ходы',
        visited: `Когда к ${dative} приходят`,
        attacked: `Когда ${accusative} настигает удар`,
        saved: `Когда ${accusative} спасают от нападения`,
        dawn: 'Когда наступает утро',
        stage: `Когда начинается этап «${w.stage(stage)}»`,
        tied: 'Когда голоса делятся поровну',
        jailed: `Когда ${dative} выносят приговор`,
        left: `Когда ${t.say(t.target, ['выбывает', 'выбываете'])}`,
        'other-left': 'Когда выбывает другой игрок',
      }[on];
      const span = lasts === 'night' ? ' этой ночью' : ` (правило действует ${t.during(lasts)})`;
      return reaction(options, new Russian(w, t.place, scopeAt(on, t.scope)), {
        moment,
        span,
        bare: `Если${t.isTrait || (lasts === 'night' && options.by?.is) ? '' : span} `,
        and: ' и при этом ',
        notes: [
          times !== undefined && `Это срабатывает только ${ru.times(times, w)}.`,
          schema.interferes(options.do) && 'Ходы срываются в ближайшую ночь.',
        ],
      });
    }),
  },
};

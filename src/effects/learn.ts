import * as v from 'valibot';
import type { SentBy } from '../model/effect';
import { byId } from '../model/collections';
import { field } from '../model/fields';
import type { Json } from '../model/json';
import { textField } from '../model/log';
import type { Text } from '../model/ruleset';
import type { Scene, Visit } from '../model/scene';
import { fields, text } from '../model/schemas/common';
import type { Said, Words } from '../model/words';
import { English } from './language/english';
import { english, russian } from './language/cards';
import * as en from './language/english';
import { Russian } from './language/russian';
import { filled } from './language/naming';
import { selfImageOf } from './appear';
import { holds, playersIn, type AnyScene, lookOf, type Viewpoint } from './language/evaluate';
import { englishHint, hinted, hintIn, hintLine, russianHint } from './language/hints';
import { lessonsIn } from './language/lessons';
import { DOINGS, englishQuestion, KINDS, russianQuestion } from './language/questions';
import { mentionsOfRoles, whyNoSuchRoles } from './language/roles';
import * as schema from './language/schema';
import {
  type AnyOf,
  type Condition,
  type Described,
  type WhichRole,
  type Who,
  listOf,
  partsOf,
} from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import type { Reading } from '../model/meaning';
import { SEEMS_HOSTILE, telling } from './support/telling';
import type { Falsehood } from '../model/events';

/** Options of {@link learn}. */
export interface LearnOptions extends Described {
  /**
   * `whether` any of the players meets the condition, which is the default; who the `players` are; their `count`; their
   * `roles`, each as the role that it is `like`; the roles (`guises`) or the `factions` that a check would see; or what their `deeds` were for.
   */
  readonly what?: (typeof KINDS)[number];
  /** The target by default. */
  readonly of?: Who;
  /** Only those who meet this. */
  readonly if?: Condition;
  /**
   * In place of `what` and `if`: roles to name, in an order that hides which term gave which. With `of`, those players
   * are named too.
   */
  readonly roles?: AnyOf<WhichRole>;
  /** The actor by default. */
  readonly tell?: Who | 'all';
  /** The result in the ruleset's words, if there is `some` or `none`. `{0}` stands for whom it is about, and `{1}` for it. */
  readonly says?: { readonly some: Text; readonly none?: Text };
}

const learned = {
  what: field.oneOf(...KINDS),
  /** Whom the question was about, as far as the hearer may know. */
  about: field.optional(field.player),
  /** The question: its `of` and its `if`. */
  asked: field.json,
  /** How many met it; for `whether`, 1 or 0. */
  count: field.count,
  players: field.optional(field.players),
  roles: field.optional(field.list(field.role)),
  factions: field.optional(field.list(field.faction)),
  deeds: field.optional(field.list(field.id)),
  text: field.optional(textField),
};

type Learned = SentBy<{ learned: typeof learned }>;
type Asked = Pick<LearnOptions, 'of' | 'if'>;

const LOOKS_AT: Partial<Record<(typeof KINDS)[number], Reading>> = {
  roles: 'cards',
  guises: 'guises',
  factions: 'guises',
  deeds: 'deeds',
};

const selectionOf = (who: Who) => (typeof who === 'string' ? { among: who, of: undefined } : who);

/** A trait's bearer stays unnamed to others, and so does one whom a question only starts from. */
function subjectOf(
  of: Who,
  { actor, target: landed, pick, targets, other }: Visit,
  hearer: string | undefined,
): string | undefined {
  const { among = 'everybody', of: from } = selectionOf(of);
  if (among === 'actor') return actor;
  if (among === 'other')
    return other ?? (targets.length === 2 && hearer !== actor ? targets.find((id) => id !== landed) : undefined);
  if (from !== undefined || ['everybody', 'jailed', 'out', 'targets', 'victims'].includes(among)) return undefined;
  if (hearer === actor) return pick;
  return among === 'target' || hearer === landed ? landed : undefined;
}

/** Lists of roles and the like are sorted, since seats would show in them. */
function answerTo(scene: AnyScene, view: Viewpoint, { what = 'whether', of = 'target', if: condition }: LearnOptions) {
  const players = playersIn(scene, view, of).filter((player) => holds(scene, view, condition, player));
  const count = players.length;
  switch (what) {
    case 'whether':
      return { count: Math.min(count, 1) };
    case 'count':
      return { count };
    case 'players':
      return { count, players };
    case 'roles':
      return {
        count,
        roles: players
          .map((player) => scene.role(scene.player(player).role))
          .map(({ id: own, like = own }) => (scene.ruleset.roles.some((role) => role.id === like) ? like : own))
          .sort(),
      };
    case 'guises':
      return { count, roles: players.map((player) => lookOf(scene, view, player).role).sort() };
    case 'factions':
      return { count, factions: players.map((player) => lookOf(scene, view, player).faction).sort() };
    case 'deeds': {
      const deeds = players
        .flatMap((player) =>
          scene
            .deedsOf(player)
            .filter(({ unseen }) => !unseen || !view.bySight)
            .map((ability) => scene.purposesOf(ability)[0] ?? 'other'),
        )
        .sort();
      return { count: deeds.length, deeds };
    }
  }
}

/** What an actor who takes himself for another role thinks that he asks. The real question would give him away. */
function believedQuestion(scene: AnyScene, { actor, ability }: Visit): LearnOptions | undefined {
  const model = selfImageOf(scene.role(scene.player(actor).role));
  const believed = model === undefined ? undefined : byId(scene.role(model).abilities ?? [], ability.id);
  return partsOf(believed?.effects).find((part) => 'type' in part && part.type === 'learn');
}

/** What made an answer differ from the truth about the player whom its hearer takes it to be about. */
function falsehoodIn(
  scene: AnyScene,
  visit: Visit,
  about: string,
  options: LearnOptions,
  answer: object,
): Falsehood | undefined {
  const answerAs = (view: Partial<Viewpoint>, asked = options) =>
    JSON.stringify(answerTo(scene, { ...visit, ...view }, asked));
  const given = JSON.stringify(answer);
  if (given === answerAs({ target: about, seesThrough: true }, believedQuestion(scene, visit))) return undefined;
  if (given !== answerAs({ bySight: true, seesThrough: true })) return 'disguise';
  if (given !== answerAs({ seesThrough: true })) return 'unseen';
  return given === answerAs({ target: about, seesThrough: true }) ? 'deceived' : 'moved';
}

function giveHint(scene: Scene<LearnOptions, Json, SentBy<{ hinted: typeof hinted }>>, visit: Visit): void {
  const { of, tell = 'actor' } = scene.options;
  const hint = hintIn(scene, { ...visit, bySight: true }, scene.options);
  const isAboutPick = of === undefined && visit.pick !== visit.actor;
  if (tell === 'all') scene.announce(hint);
  else
    for (const hearer of playersIn(scene, visit, tell))
      scene.tell(hearer, isAboutPick && hearer === visit.actor ? { ...hint, players: [visit.pick] } : hint);
}

/**
 * Finds something out, and tells somebody. It does not see `unseen` actions. Asked of the `targets`, it answers once for them all.
 *
 * @example
 * ```ts
 * import { defineRole, learn, Priority } from 'mafia-engine';
 *
 * const empath = defineRole({
 *   id: 'empath',
 *   faction: 'town',
 *   abilities: [{ id: 'sense', priority: Priority.investigate, targets: 'self', effects: [learn({ what: 'count', of: 'neighbours', if: { side: 'hostile' } })] }],
 * });
 * ```
 *
 * @function
 */
export const learn = defineBuiltIn({
  type: 'learn',
  purpose: ({ tell = 'actor', of }) =>
    tell === 'target' ? 'help' : of === 'visitors' || of === 'killers' ? 'watch' : 'investigate',
  may({ what, of = 'target', tell = 'actor', if: condition, roles }) {
    if (roles !== undefined) return [telling(tell)];
    const [toOthers, seems] = [tell !== 'actor', what === 'guises' || what === 'factions'];
    const told = [
      { type: 'answer', of, toOthers } as const,
      telling(tell, condition ?? (seems ? SEEMS_HOSTILE : undefined)),
    ];
    if (seems) return [...told, { type: 'show', what: 'seems', toOthers }];
    return what === 'roles' ? [...told, { type: 'show', what: 'is' }] : told;
  },
  options: optionsOf<LearnOptions>({
    what: v.optional(v.picklist(KINDS)),
    of: v.optional(schema.who),
    if: v.optional(schema.condition),
    roles: schema.anyOf(schema.whichRole),
    tell: schema.hearers,
    says: v.optional(fields({ some: text, none: v.optional(text) })),
    description: schema.description,
  }),
  mentions: ({ what = 'whether', of, if: condition, roles, tell }) => ({
    ...mentionsOfRoles(roles, of, condition, tell),
    ...(roles === undefined && { reads: listOf(LOOKS_AT[what]) }),
  }),
  misfit({ what, of, if: condition, roles, tell }, setting) {
    if (roles !== undefined && (what ?? condition)) return 'It names `roles`, so it takes no `what` and no `if`.';
    return whyNoSuchRoles(roles, setting) ?? schema.whyTooEarly([{ who: of }, condition, { who: tell }], setting);
  },
  events: { learned, hinted },
  teaches: (event) => (event.type === 'hinted' ? [] : lessonsIn(event)),
  run(scene, visit) {
    const { what = 'whether', of = 'target', tell = 'actor', says } = scene.options;
    // An action runs once for each target, and a question about them all has one answer.
    if (selectionOf(of).among === 'targets' && tell !== 'target' && visit.targets.indexOf(visit.target) > 0) return;
    if (scene.options.roles !== undefined) {
      giveHint(scene, visit);
      return;
    }
    const answer = answerTo(scene, { ...visit, bySight: true }, scene.options);
    const words = answer.count > 0 ? says?.some : (says?.none ?? (what === 'whether' ? undefined : says?.some));
    const question = believedQuestion(scene, visit) ?? scene.options;
    const asked = { of: question.of ?? 'target', ...(question.if && { if: question.if }) } as unknown as Json;
    const eventFor = (hearer?: string) => {
      const subject = subjectOf(question.of ?? 'target', visit, hearer);
      return {
        type: 'learned',
        what,
        asked,
        ...answer,
        ...(subject !== undefined && { about: subject }),
        ...(words && { text: words }),
      } as const;
    };
    const whyFalse = (hearer?: string) => () =>
      falsehoodIn(scene, visit, hearer === visit.actor ? visit.pick : visit.target, scene.options, answer);
    if (tell === 'all') scene.announce(eventFor(), whyFalse());
    else for (const hearer of playersIn(scene, visit, tell)) scene.tell(hearer, eventFor(hearer), whyFalse(hearer));
  },
});

/** A result's value in words, given a language's own for yes, no, none and each purpose. */
function valueOf(
  event: Omit<Learned, 'type'>,
  w: Words,
  [yes, no, none]: readonly string[],
  purposes: Readonly<Record<string, string>>,
) {
  const { what, count, players, roles, factions, deeds = [] } = event;
  if (what === 'whether') return count > 0 ? yes : no;
  if (what === 'count') return String(count);
  return (
    w.list(
      players?.map(w.player) ??
        roles?.map(w.role) ??
        factions?.map(w.faction) ??
        deeds.map((deed) => purposes[deed] ?? deed),
    ) || none
  );
}

const askedIn = ({ asked, what }: Omit<Learned, 'type'>) => ({ ...(asked as Asked), what });

/** A result in the rule's own words, or else as the question with its answer. */
function answered(
  { about, text: own }: Omit<Learned, 'type'>,
  value = '',
  question: Said,
  label: string,
  w: Words,
): Said {
  const name = about && w.player(about);
  const answer = `${label}${name ? ` (${name})` : ''}: ${value}.`;
  return (
    filled(own, [name ?? '', value], w) ??
    (typeof question === 'string' ? `${question} ${answer}` : [...question, answer])
  );
}

export const words: WordsOf<typeof learn> = {
  en: {
    card: english((options, t) => {
      const { tell = 'actor', roles } = options;
      const lead = tell === 'all' ? 'Everybody learns ' : `${t.does('learn', 'learns', t.who(tell))} `;
      return (roles === undefined ? englishQuestion : englishHint)(lead, options, t);
    }),
    events: {
      hinted: hintLine('You are shown', 'no role'),
      learned: (event, w) => {
        const terms = new English(w, 'ability');
        const question = terms.defined(englishQuestion('You learn ', askedIn(event), terms));
        return answered(event, valueOf(event, w, ['yes', 'no', 'none'], en.PURPOSES), question, 'Answer', w);
      },
    },
  },
  ru: {
    card: russian((options, t) => {
      const { tell = 'actor', roles } = options;
      const lead = tell === 'all' ? 'Все узнают' : t.does('узнаёт', 'узнаёте', t.who(tell));
      return (roles === undefined ? russianQuestion : russianHint)(lead, options, t);
    }),
    events: {
      hinted: hintLine('Вам показывают', 'ни одной роли'),
      learned: (event, w) => {
        const terms = new Russian(w, 'ability');
        const question = terms.defined(russianQuestion('Вы узнаёте', askedIn(event), terms));
        return answered(event, valueOf(event, w, ['да', 'нет', 'никого и ничего'], DOINGS), question, 'Ответ', w);
      },
    },
  },
};

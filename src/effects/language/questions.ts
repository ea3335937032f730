// What can be asked about some players, and how a card or a result words it.
import type { Purpose } from '../../model/meaning';
import { capital, type Said } from '../../model/words';
import type { English } from './english';
import type { Name, Phrasing } from './phrasing';
import type { Russian } from './russian';
import { type Condition, listOf, type Who } from './terms';

export const KINDS = ['whether', 'players', 'count', 'roles', 'guises', 'factions', 'deeds'] as const;

interface Asking {
  readonly what?: (typeof KINDS)[number];
  readonly of?: Who;
  readonly if?: Condition;
  readonly tell?: Who | 'all';
}

const whether = (of: Who, condition: Condition | undefined): Condition => ({ who: of, and: listOf(condition) });

/** The players whom a question is about. Those of its own hearer are "theirs". */
function askedOf<Named extends Name>({ of = 'target', if: condition, tell }: Asking, t: Phrasing<Named>): Named {
  return t.where(t.who(of, tell === 'target' && t.scope.target === 'target' ? t.party('hearer') : t.target), condition);
}

/** A sentence that opens with `lead` and ends in the question. */
export function englishQuestion(lead: string, asking: Asking, t: English): Said {
  const { what = 'whether', of = 'target', if: condition } = asking;
  if (what === 'whether')
    return condition || of !== 'target'
      ? t.ending(`${lead}whether `, whether(of, condition))
      : capital(`${lead}whether the action went through.`);
  const { each, many, isPlural } = askedOf(asking, t);
  const whose = (thing: string) => (each === 'you' ? `your ${thing}` : `the ${thing} of ${each}`);
  const question = {
    players: whose('name'),
    count: `the number of ${many}`,
    roles: `${whose('role')}, but not the side`,
    guises: whose('apparent role'),
    factions: whose('apparent side'),
    deeds: `what kind of action ${each} ${isPlural ? 'take' : 'takes'} tonight`,
  }[what];
  return capital(`${lead}${question}.`);
}

/** What a player was seen to do, in the present tense, which needs no gender. */
export const DOINGS: Record<Purpose, string> = {
  accuse: 'кого-то обвиняет',
  investigate: 'кого-то проверяет',
  kill: 'на кого-то нападает',
  block: 'кому-то мешает',
  protect: 'кого-то защищает',
  watch: 'за кем-то наблюдает',
  help: 'кому-то помогает',
  harm: 'кому-то вредит',
  other: 'ходит по своим делам',
};

/** `lead` ends in a form of «узнать». */
export function russianQuestion(lead: string, asking: Asking, t: Russian): Said {
  const { what = 'whether', of = 'target', if: condition } = asking;
  if (what === 'whether')
    return condition || of !== 'target'
      ? t.ending(`${lead}, верно ли, что `, whether(of, condition))
      : `${lead}, удался ли ход.`;
  const { each, some, many } = askedOf(asking, t);
  const whose = (yours: string, one: string, several: string) =>
    each === 'вы' ? ` ${yours} ${one}` : ` ${each === some ? one : several} ${many}`;
  const question = {
    players: whose('ваше', 'имя', 'имена'),
    count: ` число ${many}`,
    roles: `${whose('вашу', 'роль', 'роли')}, но не сторону`,
    guises: whose('вашу', 'видимую роль', 'видимые роли'),
    factions: whose('вашу', 'видимую сторону', 'видимые стороны'),
    deeds: `, какого рода ход этой ночью у ${many}`,
  }[what];
  return `${lead}${question}.`;
}

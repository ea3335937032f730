import * as v from 'valibot';
import type { Possibility } from '../model/meaning';
import { isAlive } from '../model/players';
import type { Outcome } from '../model/play';
import { type Scene, type Visit } from '../model/scene';
import { flag, id } from '../model/schemas/common';
import { paragraph } from '../model/words';
import { english, russian } from './language/cards';
import * as en from './language/english';
import { holds, playersIn } from './language/evaluate';
import * as schema from './language/schema';
import { type Condition, type Described, type Who, type AnyOf, listOf } from './language/terms';
import { isBoundByLove } from './love';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from './support/define';
import { ofSide } from './support/russian';

/** Options of {@link win}. */
export interface WinOptions extends Described {
  /** It is asked when the game ends or, with `ends`, whenever the win is checked while he lives. */
  readonly if?: Condition;
  readonly ends?: boolean;
  /** Who shares a win that `ends` the game, or that is run as an effect. */
  readonly with?: Who;
  /** The faction in whose name the game ends. His own by default. */
  readonly faction?: string;
  /** He shares his side's win as well. */
  readonly also?: boolean;
  /** The kinds of side that cannot win while he lives. */
  readonly blocks?: AnyOf<'town' | 'hostile' | 'neutral'>;
  /** Among a preset's effects: these are the terms of the whole `faction`, `also` or `only`. {@link victory} writes this. */
  readonly asSide?: 'also' | 'only';
}

function winnersWith(scene: Scene<WinOptions>, visit: Visit): string[] {
  return [visit.target, ...listOf(scene.options.with).flatMap((who) => playersIn(scene, visit, who))];
}

function outcomeOf(scene: Scene<WinOptions>, visit: Visit): Outcome {
  return { faction: scene.options.faction ?? scene.player(visit.target).faction, winners: winnersWith(scene, visit) };
}

/**
 * A trait: its bearer wins on terms of his own, and not with his side. In an ability or a `when`, the target has met them.
 *
 * @function
 */
export const win = defineBuiltIn({
  type: 'win',
  purpose: 'other',
  may({ if: condition, ends, faction, also, blocks, asSide }) {
    const may: Possibility[] = [
      asSide ? { type: 'end', faction, if: condition } : { type: 'win', if: condition, also },
    ];
    if (ends) may.push({ type: 'end', faction });
    if (blocks) may.push({ type: 'prolong', sides: listOf(blocks) });
    if (asSide === 'only') may.push({ type: 'prolong', factions: listOf(faction) });
    return may;
  },
  options: optionsOf<WinOptions>({
    if: v.optional(schema.condition),
    ends: flag,
    with: v.optional(schema.who),
    faction: v.optional(id),
    also: flag,
    blocks: schema.anyOf(v.picklist(['town', 'hostile', 'neutral'])),
    asSide: v.optional(v.picklist(['also', 'only'])),
    description: schema.description,
  }),
  mentions: (options) => schema.mentionsOf(options.if, options.with, { faction: options.faction }),
  misfit({ with: partners, ends, blocks, also, faction, asSide }, { place }) {
    if (asSide && (faction === undefined || (partners ?? ends ?? blocks ?? also) !== undefined))
      return "A side's terms are a `faction` and an `if`, and nothing else.";
    if (place === 'ability') return blocks ? 'Only a trait `blocks` a win.' : undefined;
    return partners && !ends ? 'As a trait, it is shared only if it `ends` the game.' : undefined;
  },
  needsHooks: ({ ends, blocks, asSide }) =>
    asSide ? ['decides'] : ends || blocks ? ['run', 'judges', 'wins'] : ['run', 'wins'],
  run(scene, visit) {
    if (!holds(scene, visit, scene.options.if)) {
      scene.miss(visit.target, scene.options.if);
      return;
    }
    if (isBoundByLove(scene, visit.target)) return;
    for (const winner of winnersWith(scene, visit)) scene.mark(winner, { effect: spec('win') });
    if (scene.options.ends) scene.end(outcomeOf(scene, visit));
  },
  decides(scene, outcome) {
    const { faction = '', if: condition, asSide } = scene.options;
    const members = scene.players.filter((player) => player.faction === faction);
    const spokesman = members.find(isAlive) ?? members[0];
    if (spokesman && holds(scene, scene.visit(spokesman.id), condition))
      return { faction, winners: members.map((member) => member.id) };
    return asSide === 'only' && outcome?.faction === faction ? null : outcome;
  },
  judges(scene, { bearer, outcome }) {
    const { ends, blocks } = scene.options;
    const visit = scene.visit(bearer);
    if (ends && holds(scene, visit, scene.options.if) && !isBoundByLove(scene, bearer)) {
      const own = outcomeOf(scene, visit);
      return outcome?.faction === own.faction ? { ...own, winners: [...outcome.winners, ...own.winners] } : own;
    }
    const kind = scene.ruleset.factions.find((faction) => faction.id === outcome?.faction)?.kind;
    return kind !== undefined && listOf(blocks).includes(kind) ? null : outcome;
  },
  wins(scene, bearer) {
    if (isBoundByLove(scene, bearer)) return undefined;
    return holds(scene, scene.visit(bearer), scene.options.if) || (scene.options.also ? undefined : false);
  },
});

export const words: WordsOf<typeof win> = {
  en: {
    card: english(({ if: condition, ends, with: others, also, blocks, faction, asSide }, t, w) => {
      if (asSide)
        return t.ending(
          `The ${w.faction(faction ?? '')} side wins ${asSide === 'only' ? 'only when' : 'as soon as'} `,
          condition,
        );
      const wins = also ? t.does('also win') : t.does('win');
      return paragraph(
        condition ? t.ending(`${wins}${t.isTrait && !also ? ' only' : ''} if `, condition) : `${wins}.`,
        others && `${t.does('share', 'shares', t.who(others))} that win.`,
        ends && `That ends the game${faction === undefined ? '' : `, as a win for “${w.faction(faction)}”`}.`,
        blocks && `While you live, ${w.either(listOf(blocks).map((side) => en.SIDES[side]))} cannot win.`,
      );
    }),
    ended: () => 'A role’s own winning condition came true.',
  },
  ru: {
    card: russian(({ if: condition, ends, with: others, also, blocks, faction, asSide }, t, w) => {
      if (asSide)
        return t.ending(
          `Сторона ${ofSide(faction ?? '', w)} побеждает, ${asSide === 'only' ? 'только когда' : 'как только'} `,
          condition,
        );
      const sides = { town: 'город', hostile: 'враждебная сторона', neutral: 'нейтральная сторона' };
      const wins = t.does('побеждает', 'побеждаете');
      return paragraph(
        condition
          ? t.ending(`${wins}${also ? ' и в том случае,' : t.isTrait ? ', только' : ','} если `, condition)
          : `${wins}${also ? ' в любом случае' : ''}.`,
        others && `${t.does('разделяет', 'разделяете', t.who(others))} эту победу.`,
        ends && `На этом игра заканчивается${faction === undefined ? '' : ` победой стороны ${ofSide(faction, w)}`}.`,
        blocks && `Пока вы в игре, ${w.either(listOf(blocks).map((side) => sides[side]))} победить не может.`,
      );
    }),
    ended: () => 'Выполнено личное условие роли.',
  },
};

import * as v from 'valibot';
import { flag, id, whole } from '../model/schemas/common';
import type { EffectSpec } from '../model/ruleset';
import { sentences, type Words } from '../model/words';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, roleIds, spec, type WordsOf } from './support/define';
import { anyRole, did, ofSide } from './support/russian';

/** Options of {@link attack}. */
export interface AttackOptions {
  /** Attacks only a target who has one of these roles. */
  readonly only?: readonly string[];
  /** Leaves alone a target who appears to be of this faction. */
  readonly spares?: string;
  /** When it attacks the target, it attacks its actor too. */
  readonly suicidal?: boolean;
  /** Any word, such as `poison`, by which protections and conditions know it. A team's attack is `team` by default. */
  readonly kind?: string;
  /** It passes a weaker protection. 1 by default. */
  readonly strength?: number;
  /** It passes every guard, heal and armour. */
  readonly pierces?: boolean;
}

/**
 * Attacks the target. He dies unless a guard takes the attack or something saves him.
 *
 * @example
 * ```ts
 * import { attack, defineRole, Priority } from 'mafia-engine';
 *
 * const bountyHunter = defineRole({
 *   id: 'bounty-hunter',
 *   faction: 'town',
 *   abilities: [{ id: 'hunt', priority: Priority.attack, targets: { self: false }, effects: [attack({ spares: 'town' })] }],
 * });
 * ```
 *
 * @function
 */
export const attack = defineBuiltIn({
  type: 'attack',
  purpose: 'kill',
  may: ({ pierces, strength = 1, kind }) => [{ type: pierces || strength > 1 ? 'kill' : 'attack', kind }],
  options: optionsOf<AttackOptions>({
    only: v.optional(roleIds),
    spares: v.optional(id),
    suicidal: flag,
    kind: v.optional(id),
    strength: v.optional(whole(1)),
    pierces: flag,
  }),
  lethal: true,
  mentions: ({ only = [], spares }) => ({ needs: only, factions: spares === undefined ? [] : [spares] }),
  places: ['ability'],
  means({ only, spares, suicidal, ...force }) {
    if (!only && spares === undefined && !suicidal) return undefined;
    const blow = spec('attack', force);
    const recoil = spec('to', { who: { among: 'actor', where: { not: { is: 'target' } } }, do: [blow] });
    const isMeant = {
      ...(only && { role: only }),
      ...(spares !== undefined && { not: { seems: { faction: spares } } }),
    };
    return spec('if', { if: isMeant, do: suicidal ? [blow, recoil] : [blow] });
  },
  run(scene, { target }) {
    scene.attack(target, scene.options);
  },
});

/** The plain role of the side that an attack spares, where that is its only condition. */
function sparedAs({ spares, only }: Partial<EffectSpec> = {}, w: Words): string | undefined {
  const plain = w.ruleset.roles.find(
    ({ faction, abilities, traits }) => faction === spares && !abilities?.length && !traits?.length,
  );
  return plain && only === undefined ? w.asRole(plain.id) : undefined;
}

export const words: WordsOf<typeof attack> = {
  en: {
    card: english(({ only, spares, suicidal, kind, strength = 1, pierces }, t, w) =>
      sentences(
        `${t.isOwn ? 'You are attacked' : `${t.attacks} ${t.him}`}${only ? ` only if ${t.isOwn ? 'your' : 'their'} role is ${w.either(only.map(w.role))}` : ''}.`,
        kind !== undefined && `It counts as ${t.kinds(kind)}.`,
        pierces
          ? 'It passes guards, heals and armour.'
          : strength > 1 && `Its strength is ${strength}: it passes any weaker protection.`,
        spares !== undefined && `Whoever appears to be on the ${w.faction(spares)} side is spared.`,
        suicidal && 'Whenever it strikes, you are attacked too.',
      ),
    ),
    worked: ({ source, role, target, ability }, w) =>
      source === target && ability !== undefined
        ? `${w.cast(source, role)} cannot strike without being attacked too.`
        : `${w.cast(source, role)} set off an attack on ${w.player(target)}.`,
    missed: ({ actor, target, spec: own }, w) => {
      const looks = sparedAs(own, w);
      return `${w.player(actor)} did not strike: ${w.player(target)} ${looks ? `looks like ${looks}` : 'is not the one sought'}.`;
    },
  },
  ru: {
    card: russian(({ only, spares, suicidal, kind, strength = 1, pierces }, t, w) =>
      sentences(
        `${t.isOwn ? 'Вы попадаете под удар' : `Вы нападаете на ${t.cases.accusative}`}${only ? `, только если ${t.his('ваша', 'роль')} — ${anyRole(only, w)}` : ''}.`,
        kind !== undefined && `Вид удара — ${t.kinds(kind, 0)}.`,
        pierces
          ? 'Не спасут ни охрана, ни лечение, ни броня.'
          : strength > 1 && `Сила удара — ${strength}: более слабая защита не спасает.`,
        spares !== undefined && `Тех, кто с виду на стороне ${ofSide(spares, w)}, вы не трогаете.`,
        suicidal && 'Нападая, вы и сами попадаете под удар.',
      ),
    ),
    worked: ({ source, role, target, ability }, w) =>
      source === target && ability !== undefined
        ? `${w.cast(source, role)}, нападая, подставляет под удар и себя.`
        : `${w.cast(source, role)} ${did(source, 'направил', 'направляет', w)} удар на ${w.declined(target, 'accusative')}.`,
    missed: ({ actor, target, spec: own }, w) => {
      const looks = sparedAs(own, w);
      const why = looks ? `выглядит ${looks}` : `— не ${w.agree(target, 'тот', 'та', 'тот')}, кого ищут`;
      return `${w.player(actor)} не ${did(actor, 'напал', 'нападает', w)}: ${w.player(target)} ${why}.`;
    },
  },
};

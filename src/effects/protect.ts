import * as v from 'valibot';
import type { EffectSpec } from '../model/ruleset';
import { byId } from '../model/collections';
import type { MissReason } from '../model/reasons';
import type { Attack, Blow } from '../model/scene';
import { id, whole } from '../model/schemas/common';
import { sentences, type Words } from '../model/words';
import { english, russian } from './language/cards';
import { anyOf } from './language/schema';
import { type AnyOf, listOf, partsOf } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { throughNight } from './support/durations';
import { spendUse, usesSchema } from './support/uses';
import type { Possibility } from '../model/meaning';
import { needsAttacks } from './support/misfits';

/** Options of {@link protect}. */
export interface ProtectOptions {
  /** What a player loses when nothing but such a heal saved him: the next day's vote, or the night after it too. */
  readonly coma?: 'day' | 'day-and-night';
  /** How many attacks it stops: a heal tonight, and armour in the whole game. Any number by default. */
  readonly times?: number;
  /** The kinds of attack that it stops, and those that it does not. */
  readonly against?: AnyOf<string>;
  readonly except?: AnyOf<string>;
  /** A stronger attack passes it. 1 by default. */
  readonly strength?: number;
}

function covers({ against, except, strength = 1 }: ProtectOptions, attack: Attack): boolean {
  const isOf = (kinds: AnyOf<string> | undefined) => listOf(kinds).some((kind) => kind === attack.kind);
  return (attack.strength ?? 1) <= strength && (against === undefined || isOf(against)) && !isOf(except);
}

/** Why a protection stopped none of these attacks. */
function whyPassed({ strength = 1 }: ProtectOptions, blows: readonly Blow[]): MissReason {
  const fatal = blows.find(({ killed }) => killed);
  if (!fatal) return 'forestalled';
  return fatal.pierces ? 'pierced' : (fatal.strength ?? 1) > strength ? 'stronger' : 'other-kind';
}

/**
 * Stops any number of attacks on the target tonight. As a trait, it is armour. Inside `when('attacked')`, it stops that attack.
 *
 * @example
 * ```ts
 * import { defineRole, Priority, protect } from 'mafia-engine';
 *
 * const armouredMedic = defineRole({
 *   id: 'armoured-medic',
 *   faction: 'town',
 *   traits: [protect()],
 *   abilities: [{ id: 'heal', priority: Priority.protect, targets: { self: false }, effects: [protect({ coma: 'day' })] }],
 * });
 * ```
 *
 * @function
 */
export const protect = defineBuiltIn({
  type: 'protect',
  purpose: 'protect',
  may({ times, against, except, coma }) {
    const may: Possibility[] = [{ type: 'protect' }];
    if ((times ?? against ?? except) === undefined) may.push({ type: 'withstand' });
    return coma ? [...may, { type: 'silence' }] : may;
  },
  mentions: ({ against, except }) => ({ kinds: [...listOf(against), ...listOf(except)] }),
  options: optionsOf<ProtectOptions>({
    coma: v.optional(v.picklist(['day', 'day-and-night'])),
    times: v.optional(whole(0)),
    against: anyOf(id),
    except: anyOf(id),
    strength: v.optional(whole(1)),
  }),
  memory: usesSchema,
  misfit: (options, setting) =>
    options.times === 0 ? 'It must stop at least one attack.' : needsAttacks(options, setting),
  run(scene, { target }) {
    const { player, attack } = scene.threat ?? {};
    if (attack && player === target) {
      if (covers(scene.options, attack)) scene.avert();
    } else if (!scene.bears(target, 'unhealable')) scene.mark(target, { phases: throughNight(scene) });
  },
  saves(scene, hit) {
    const { times } = scene.options;
    if (!covers(scene.options, hit)) return false;
    if (times === undefined) return true;
    // A player's own armour has one count, whatever his role. A heal or a gift is kept for an attack that needs it.
    return scene.held ? !hit.stopped && spendUse(scene, hit.target, times) : spendUse(scene, hit.target, times, 'own');
  },
  after(scene, { actor, target }) {
    const blows = scene.blowsOn(target);
    if (blows.length === 0) scene.miss(target, 'unattacked');
    else if (!blows.some(({ savers }) => savers.includes(actor)))
      scene.miss(target, scene.bears(target, 'unhealable') ? 'unhealable' : whyPassed(scene.options, blows));
  },
  onDawn(scene, bearer) {
    const { coma } = scene.options;
    if (!coma) return;
    const blows = scene.blowsOn(bearer);
    const owesLife = blows.some(({ savedBy }) => savedBy.length > 0 && savedBy.every((saver) => 'coma' in saver));
    if (owesLife) scene.apply([{ type: 'silence', night: coma === 'day-and-night' }], bearer);
  },
});

/** A protection that no ability gave may also come of a `when`, as by a lucky player's lot. */
function wearsArmour(role: string | undefined, { ruleset }: Words): boolean {
  const traits = byId(ruleset.roles, role)?.traits ?? [];
  return traits.some(({ type }) => type === 'protect') || !traits.some(({ type }) => type === 'when');
}

/** A plain heal says nothing of strength where no attack has any. */
const isStrengthTold = (strength: number, { ruleset }: Words) =>
  strength > 1 ||
  (partsOf(ruleset) as EffectSpec[]).some((part) => part.type === 'attack' && Number(part.strength) > 1);

export const words: WordsOf<typeof protect> = {
  en: {
    card: english(({ coma, times, against, except, strength = 1 }, t, w) => {
      const attacks = times ? w.count(times, { one: 'one attack', other: '# attacks' }) : 'attacks';
      const lent =
        t.scope.moment === 'attacked'
          ? 'That attack does not kill.'
          : `${t.isOwn ? 'You are safe' : `Saves ${t.him}`} from ${attacks} tonight.`;
      return sentences(
        t.isTrait
          ? `You survive ${attacks}${times && times > 1 ? ' in the game' : ''}, unless ${times === 1 ? 'it pierces armour or is' : 'they pierce armour or are'} stronger than ${strength > 1 ? strength : 'usual'}.`
          : lent,
        against !== undefined && `It stops only ${t.kinds(against)}.`,
        except !== undefined && `It does not stop ${t.kinds(except)}.`,
        !t.isTrait &&
          isStrengthTold(strength, w) &&
          `An attack stronger than ${strength > 1 ? strength : 'usual'} passes.`,
        coma &&
          `Whoever is saved by this alone has no vote next day${coma === 'day' ? '' : ', and no action the night after'}.`,
      );
    }),
    worked: ({ source, role, target, ability }, w) =>
      ability === undefined
        ? `${w.cast(source, role)} ${wearsArmour(role, w) ? 'has armour' : 'has a rule that stopped the attack'}.`
        : `${w.cast(source, role)} ${ability === 'heal' ? 'healed' : 'saved'} ${w.player(target)}.`,
    missed: ({ actor, target, attacked }, w) =>
      attacked
        ? `${w.player(actor)} did not save ${w.player(target)}.`
        : `No attack came, so ${w.player(target)} needed no saving.`,
  },
  ru: {
    card: russian(({ coma, times, against, except, strength = 1 }, t, w) => {
      const attacks =
        times === 1
          ? 'одного нападения'
          : times
            ? w.count(times, { one: '# нападения', other: '# нападений' })
            : 'нападений';
      const lent =
        t.scope.moment === 'attacked'
          ? 'Этот удар не убивает.'
          : `Этой ночью вы ${t.isOwn ? 'защищены' : `спасаете ${t.cases.accusative}`} от ${attacks}.`;
      const limit = strength > 1 ? strength : 'обычного';
      return sentences(
        t.isTrait
          ? `Броня спасает вас от ${attacks}${times ? ' за игру' : ''}, если удар не пробивной и не сильнее ${limit}.`
          : lent,
        against !== undefined && `Это спасает только от ${t.kinds(against, 1)}.`,
        except !== undefined && `От ${t.kinds(except, 1)} это не спасает.`,
        !t.isTrait && isStrengthTold(strength, w) && `Удар сильнее ${limit} проходит.`,
        coma &&
          `Кого спасло только это лечение, тот проводит следующий день в коме: не голосует${coma === 'day' ? '' : ' и пропускает следующую ночь'}.`,
      );
    }),
    worked: ({ source, role, target, ability }, w) =>
      ability === undefined
        ? `${w.cast(source, role)} ${wearsArmour(role, w) ? 'носит броню' : 'обладает свойством, которое отвело удар'}.`
        : `${w.cast(source, role)} ${w.agree(source, 'спас', 'спасла', 'спасает')} ${source === target ? 'себя' : w.declined(target, 'accusative')}.`,
    missed: ({ actor, target, attacked }, w) =>
      attacked
        ? `${w.player(actor)} не ${w.agree(actor, 'спас', 'спасла', 'спасает')} ${w.declined(target, 'accusative')}.`
        : `На ${w.declined(target, 'accusative')} никто не нападал.`,
  },
};

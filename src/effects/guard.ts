import { flag } from '../model/schemas/common';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { throughNight } from './support/durations';
import { needsAnother, needsAttacks } from './support/misfits';
import { did } from './support/russian';

/** Options of {@link guard}. */
export interface GuardOptions {
  /** Takes only the first attack, by its attacker's seat. */
  readonly once?: boolean;
  /** Takes only attacks by other factions than the guard's. */
  readonly enemiesOnly?: boolean;
}

/**
 * The actor takes the attacks on the target tonight.
 *
 * @function
 */
export const guard = defineBuiltIn({
  type: 'guard',
  purpose: 'protect',
  may: [{ type: 'kill', whom: 'actor', later: true }, { type: 'protect' }],
  places: ['ability'],
  misfit: (options, setting) => needsAnother(options, setting) ?? needsAttacks(options, setting),
  options: optionsOf<GuardOptions>({ once: flag, enemiesOnly: flag }),
  run(scene, { actor, target }) {
    if (target !== actor) scene.mark(target, { phases: throughNight(scene) });
  },
  after(scene, { actor, target }) {
    if (!scene.blowsOn(actor).some(({ ward }) => ward === target && ward !== actor)) scene.miss(target);
  },
  guards(scene, { attacker }) {
    const keeper = scene.held?.by;
    if (keeper === undefined || (scene.options.enemiesOnly && scene.sameSide(keeper, attacker))) return undefined;
    if (scene.options.once) scene.unmark();
    return keeper;
  },
});

export const words: WordsOf<typeof guard> = {
  en: {
    card: english(
      ({ once, enemiesOnly }, t) =>
        `You take ${once ? 'the first attack' : 'every attack'} on ${t.him} tonight${enemiesOnly ? ' that comes from another side' : ''}.`,
    ),
    worked: ({ source, role, target }, w) => `${w.cast(source, role)} guarded ${w.player(target)}.`,
    missed: ({ actor, target, attacked }, w) =>
      attacked
        ? `${w.player(actor)} could not take the attack on ${w.player(target)}.`
        : `No attack came, so ${w.player(target)} needed no saving.`,
  },
  ru: {
    card: russian(
      ({ once, enemiesOnly }, t) =>
        `Этой ночью вы принимаете на себя ${once ? 'первое нападение' : 'все нападения'}${enemiesOnly ? ' чужих' : ''} на ${t.cases.accusative}.`,
    ),
    worked: ({ source, role, target }, w) =>
      `${w.cast(source, role)} ${did(source, 'прикрывал', 'прикрывает', w)} ${w.declined(target, 'accusative')}.`,
    missed: ({ actor, target, attacked }, w) =>
      attacked
        ? `${w.player(actor)} не ${did(actor, 'смог', 'может', w)} принять этот удар на себя.`
        : `На ${w.declined(target, 'accusative')} никто не нападал.`,
  },
};

import { isAimed, templateOf } from '../happenings';
import type { ScriptLines } from '../script';
import { deed } from './deeds';

/** A voice's verb that has one place for its targets: the plain form, and the words on both sides of that place. */
const AIMED = /^\{(.*?)\|.*?\}([^{]*) \{\}([^{]*)$/;

export const script: ScriptLines = {
  wake: (name) => `${name}, wake up.`,
  wakeAgain: (name) => `${name}, wake up again for your answer.`,
  meet: (name) => `${name}, wake up and look at each other.`,
  blind: (name) => `${name}, keep your eyes closed.`,
  touch: () => 'If I touch you, wake up.',
  ask(subject, w) {
    if (!isAimed(subject, w)) return `Do you want to ${deed(subject, 'plain', w)}?`;
    const [, verb, before = '', after = ''] = AIMED.exec(templateOf(subject, true, w) ?? '') ?? [];
    if (verb === undefined) return `Whom do you pick for “${w.ability(subject.ability, subject.role)}”?`;
    return `Whom do you want to ${verb}${before}${after}?`;
  },
  sleep: (name) => (name ? `${name}, go back to sleep.` : 'Go back to sleep.'),
};

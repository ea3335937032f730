import * as v from 'valibot';
import type { EffectDefinition } from '../../model/effect';
import { deepFreeze } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { fields, id, list, parse, whole } from '../../model/schemas/common';
import type { EffectCode } from '../table/rulebook';
import type { Vet } from './vetting';

const named = v.optional(list(id, LIMITS.roles));

/** The answers of the hooks that get no scene. */
const ANSWERS = new Map<string, v.GenericSchema>([
  ['votes', whole(0, LIMITS.players)],
  ['mentions', fields({ roles: named, factions: named, stages: named, calls: named, needs: named })],
]);

/** An outsider's effect, made safe to run: it cannot change what a hook is handed, and its answers are checked. */
export function outsidersCode(definition: EffectDefinition<unknown, unknown>, vet: Vet): EffectCode {
  const hooks = Object.entries(definition).filter(
    ([name, hook]) => typeof hook === 'function' && name !== 'options' && name !== 'memory',
  );
  const checked =
    (name: string, hook: (scene: unknown, subject: unknown) => unknown) => (scene: unknown, subject: unknown) => {
      // A menu may be read from a caller's own unfrozen state, which is not ours to freeze.
      const answer = hook.call(definition, scene, name === 'forbids' ? subject : deepFreeze(subject));
      if (answer instanceof Promise) throw new Error(`Its hook ${name} is asynchronous.`);
      const schema = ANSWERS.get(name);
      return schema ? parse(schema, answer, name) : answer;
    };
  return {
    ...definition,
    ...Object.fromEntries(hooks.map(([name, hook]) => [name, checked(name, hook as () => unknown)])),
    vet,
  };
}

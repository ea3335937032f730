// Where a part of a preset is written.
import type { Rulebook } from '../../facts/rulebook';
import type { Form } from '../../model/form';
import type { CompiledRole } from '../../resolution/state/ruleset';

/** The path of an object within some JSON that is itself at `path`. */
export function pathTo(within: unknown, wanted: object, path: string): string | undefined {
  if (within === wanted) return path;
  if (typeof within !== 'object' || within === null) return undefined;
  for (const [key, part] of Object.entries(within)) {
    const found = pathTo(part, wanted, `${path}.${key}`);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The path of one of a role's effects, or of the named one that it is a part of. Roles may share an effect's data. */
export function pathOf({ ruleset }: Rulebook, { data, index }: CompiledRole, { named, written }: Form): string {
  const { spec } = named ?? written;
  return pathTo(data, spec, `preset.roles.${index}`) ?? pathTo(ruleset.data, spec, 'preset') ?? 'preset';
}

import type { Scenario } from './format';
import * as roles from './fixtures/roles';
import * as rules from './fixtures/rules';

/** The built-in presets' rules as scenarios. Play them on a preset derived from one to see what your changes alter. */
export const scenarios = [rules, roles].flatMap((files) => Object.values<unknown>(files).flat()) as readonly Scenario[];

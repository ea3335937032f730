import classic from './fixtures/classic.json';
import hosting from './fixtures/hosting.json';
import igudin from './fixtures/igudin.json';
import santa from './fixtures/santa.json';
import type { Scenario } from './format';

/** The built-in presets' rules as scenarios. Play them on a preset derived from one to see what your changes alter. */
export const scenarios = [santa, igudin, classic, hosting].flat() as unknown as readonly Scenario[];

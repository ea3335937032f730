import { checkSetup, type Problem } from 'mafia-engine';
import type { Voice } from '../language/languages';
import { isDrawn, type Layout, setupOf, totalOf } from '../state/layout';
import type { Plan } from '../state/plan';

/** What keeps a plan from being dealt, and what is only worth a look, each as lines of text. */
export function problemsOf(plan: Plan, layout: Layout, { words, label, narrator }: Voice) {
  const { preset: ruleset, size, given, slots, source } = layout;
  // If the preset has no sound lineup of its own, the library says why when it is asked for one.
  const lineup = source === 'preset' && totalOf(layout.lineup ?? {}) === 0 ? undefined : layout.lineup;
  const { errors, warnings } = checkSetup(setupOf(plan, { ...layout, lineup }));

  function worded(problem: Problem): string {
    const { code, subject } = problem;
    if (code === 'player-count' && !ruleset.lineups) return words.setup.noLineup;
    if (code !== 'lineup-mismatch' || subject === undefined) return narrator.problems({ ruleset }, [problem]);
    const seats = given.flatMap((role, index) => (role === subject ? index + 1 : []));
    return words.setup.crowded(
      label.role({ ruleset }, subject),
      seats,
      isDrawn(layout) ? undefined : (lineup?.[subject] ?? 0),
    );
  }

  // The library would take a short lineup as that of the open seats alone. Here it is always the whole table's.
  const total = lineup ? totalOf(lineup, slots) : size;
  return {
    errors: total === size ? errors.map(worded).join('\n') : words.setup.mismatch(total, size),
    warnings: warnings.map(worded).join('\n'),
  };
}

import type { Layout } from '../state/layout';
import type { Plan } from '../state/plan';

/** What each part of the set-up form is given. */
export interface EditorProps {
  readonly plan: Plan;
  readonly layout: Layout;
  readonly onChange: (plan: Plan) => void;
}

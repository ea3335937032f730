import type { Problem, Ruleset } from 'mafia-engine';
import { Prose } from '../controls/Prose';
import { useVoice } from '../language/languages';

interface Props {
  readonly title: string;
  readonly role: 'alert' | 'note';
  readonly ruleset: Ruleset;
  readonly problems: readonly Problem[];
}

export function Problems({ title, role, ruleset, problems }: Props) {
  const { narrator } = useVoice();
  if (problems.length === 0) return null;
  return (
    <div className="notice" role={role}>
      <b>{title}</b>
      <Prose text={narrator.problems({ ruleset }, problems)} />
    </div>
  );
}

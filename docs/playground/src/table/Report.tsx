import { explain } from 'mafia-engine';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';
import { News } from './News';
import { Reasons } from './Reasons';

interface Props {
  readonly chapter: Chapter;
  readonly next: Chapter | undefined;
  readonly onNext: () => void;
}

/** What came of a night or a day, and why. */
export function Report({ chapter, next, onNext }: Props) {
  const { words, label } = useVoice();
  const { last, phase } = chapter;
  const reasons = [...explain(last, { phase: phase.id }), ...(last.outcome ? explain(last, 'outcome') : [])];
  return (
    <>
      <News chapter={chapter} />
      {reasons.length > 0 && (
        <Section title={words.explanation}>
          <Reasons game={last} reasons={reasons} />
        </Section>
      )}
      {next && (
        <div className="actions">
          <button className="primary" onClick={onNext}>
            {words.goOn(label.phase(last, next.phase))}
          </button>
        </div>
      )}
    </>
  );
}

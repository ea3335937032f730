import { type ReactNode, useEffect, useRef } from 'react';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';

/** The card beside the picture, headed by its phase and stage. */
export function Panel({ chapter, children }: { chapter: Chapter; children: ReactNode }) {
  const { label } = useVoice();
  const { last, phase, isOpen } = chapter;
  const stage = isOpen ? last.stages[0]?.id : undefined;
  const heading = useRef<HTMLHeadingElement>(null);
  const moment = `${phase.id} ${last.phase.id}`;
  const shown = useRef(moment);

  // The button that closed a stage is gone, so the keyboard and the eye start again from the top.
  useEffect(() => {
    if (shown.current !== moment && document.activeElement === document.body) {
      heading.current?.focus();
      scrollTo(0, 0);
    }
    shown.current = moment;
  }, [moment]);

  return (
    <div className="card panel">
      <h2 ref={heading} tabIndex={-1}>
        {label.phase(last, phase)}
        {stage && stage !== phase.kind && <small> {label.stage(last, stage)}</small>}
      </h2>
      <div key={moment}>{children}</div>
    </div>
  );
}

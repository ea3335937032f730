import { type ReactNode, useEffect, useRef } from 'react';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';

interface Props {
  readonly chapter: Chapter;
  readonly isCorrecting: boolean;
  readonly children: ReactNode;
}

/** The card beside the picture, headed by its phase and stage. */
export function Panel({ chapter: { last, phase, open }, isCorrecting, children }: Props) {
  const { words, label } = useVoice();
  const { id: stage, actors } = open?.game.stages[0] ?? {};
  const names = actors && label.players(last, actors);
  const heading = useRef<HTMLHeadingElement>(null);
  const moment = `${last.seed} ${phase.id} ${isCorrecting || open?.game.phase.id}`;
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
        {isCorrecting && <small> {words.correction.title}</small>}
        {!isCorrecting && stage && stage !== phase.kind && (
          <small>
            {' '}
            {label.stage(last, stage)}
            {names && `: ${names}`}
          </small>
        )}
      </h2>
      <div key={moment}>{children}</div>
    </div>
  );
}

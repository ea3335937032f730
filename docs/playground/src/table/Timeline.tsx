import { useEffect, useRef } from 'react';
import { Icon } from '../controls/Icon';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';

interface Props {
  readonly chapters: readonly Chapter[];
  readonly shown: number;
  readonly onPick: (index: number) => void;
}

export function Timeline({ chapters, shown, onPick }: Props) {
  const { words, label } = useVoice();
  const strip = useRef<HTMLElement>(null);

  // Not `scrollIntoView`, which would scroll the page too.
  useEffect(() => {
    const current = strip.current?.children[shown];
    if (current instanceof HTMLElement) strip.current?.scrollTo({ left: current.offsetLeft - current.offsetWidth });
  }, [shown, chapters.length]);

  return (
    <nav ref={strip} className="timeline" aria-label={words.timeline}>
      {chapters.map(({ phase, first, isOpen }, index) => (
        <button key={phase.id} aria-current={index === shown && 'step'} onClick={() => onPick(index)}>
          <Icon name={phase.kind === 'night' ? 'night' : 'day'} />
          {label.phase(first, phase)}
          {isOpen && <small> {words.now}</small>}
        </button>
      ))}
    </nav>
  );
}

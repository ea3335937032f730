import { eventsBetween } from 'mafia-engine';
import { Prose } from '../controls/Prose';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';

/** These are on the page already: as headings, as the picture's arrows, and as the outcome. */
const SHOWN_ELSEWHERE = ['phase', 'voted', 'unvoted', 'ended'];

/** What the host has to announce, and to whisper, in a night or a day. */
export function News({ chapter: { first, last } }: { chapter: Chapter }) {
  const { words, label, narrator } = useVoice();
  const deliveries = eventsBetween(first, last).filter(({ event }) => !SHOWN_ELSEWHERE.includes(event.type));
  const announced = deliveries.filter(({ to }) => to === 'all').map(({ event }) => event);
  const whispered = deliveries.flatMap(({ to, event }) => (to === 'all' || event.type === 'used' ? [] : { to, event }));
  return (
    <>
      {announced.length > 0 && (
        <Section title={words.summary} className="summary">
          <Prose text={narrator.events(last, announced)} />
        </Section>
      )}
      {whispered.length > 0 && (
        <Section title={words.secrets}>
          <dl className="secrets">
            {whispered.map(({ to, event }, index) => (
              <div key={index}>
                <dt>{to.map((id) => label.player(last, id)).join(', ')}</dt>
                <dd>{narrator.event(last, event)}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
    </>
  );
}

import { type Delivery, eventsBetween, type Game } from 'mafia-engine';
import { Prose } from '../controls/Prose';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';
import { isNews } from '../state/errata';

/** Messages, each under those who are to hear it. */
export function Messages({ game, deliveries }: { game: Game; deliveries: readonly Delivery[] }) {
  const { words, label, narrator } = useVoice();
  const hearersOf = ({ to }: Delivery) =>
    to === 'all' ? words.everybody : to.map((id) => label.player(game, id)).join(', ');
  return (
    <dl className="secrets">
      {[...new Set(deliveries.map(hearersOf))].map((hearers) => (
        <div key={hearers}>
          <dt>{hearers}</dt>
          {deliveries
            .filter((each) => hearersOf(each) === hearers)
            .map(({ event }, index) => (
              <dd key={index}>
                <Prose text={narrator.event(game, event)} />
              </dd>
            ))}
        </div>
      ))}
    </dl>
  );
}

/** What the host has to announce, and to whisper, in a night or a day. */
export function News({ chapter: { first, last } }: { chapter: Chapter }) {
  const { words, narrator } = useVoice();
  const deliveries = eventsBetween(first, last).filter(isNews);
  const announced = deliveries.filter(({ to }) => to === 'all').map(({ event }) => event);
  const whispered = deliveries.filter(({ to }) => to !== 'all');
  return (
    <>
      {announced.length > 0 && (
        <Section title={words.summary} className="summary">
          <Prose text={narrator.events(last, announced)} />
        </Section>
      )}
      {whispered.length > 0 && (
        <Section title={words.secrets}>
          <Messages game={last} deliveries={whispered} />
        </Section>
      )}
    </>
  );
}

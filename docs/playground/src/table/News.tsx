import { type Delivery, eventsBetween, type Game } from 'mafia-engine';
import { Prose } from '../controls/Prose';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';
import { isNews } from '../state/errata';

/** Messages, each under those who are to hear it. */
export function Messages({ game, deliveries }: { game: Game; deliveries: readonly Delivery[] }) {
  const { label, narrator } = useVoice();
  const hearersOf = ({ to }: Delivery) => label.players(game, to);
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

/** What the host has to announce, and to whisper, in a night or a day. A phone has the latest part first. */
export function News({ chapter: { sittings, last } }: { chapter: Chapter }) {
  const { words, narrator } = useVoice();
  const parts = sittings.flatMap(({ moves }) =>
    moves.map(({ before, after }) => eventsBetween(before, after).filter(isNews)),
  );
  const announced = parts
    .map((part) => part.filter(({ to }) => to === 'all').map(({ event }) => event))
    .filter((events) => events.length > 0);
  const whispered = parts.flat().filter(({ to }) => to !== 'all');
  return (
    <>
      {announced.length > 0 && (
        <Section title={words.summary} className="summary">
          <div className="latest-first">
            {announced.map((events, index) => (
              <div key={index}>
                <Prose text={narrator.events(last, events)} />
              </div>
            ))}
          </div>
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

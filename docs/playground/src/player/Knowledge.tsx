import type { GameEvent, View } from 'mafia-engine';
import { Prose } from '../controls/Prose';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';

/** A view's events, cut where each night or day begins. */
function byPhase(events: readonly GameEvent[]): GameEvent[][] {
  const parts: GameEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'phase') parts.push([]);
    parts.at(-1)?.push(event);
  }
  return parts.filter((part) => part.length > 0);
}

/** A player's role card, and all that he has been told. */
export function Knowledge({ view }: { view: View }) {
  const { words, label, narrator } = useVoice();
  const self = view.players.find(({ id }) => id === view.viewer);
  return (
    <div className="card panel" data-faction={self?.faction}>
      <h2>{self ? label.player(view, self.id) : words.spectator}</h2>
      {self?.role && (
        <Section title={words.roleCard} className="role-card">
          <Prose text={narrator.roleCard(view, self.role, self.faction)} />
        </Section>
      )}
      <Section title={words.heard}>
        <ol className="diary">
          {byPhase(view.events).map((events, index) => (
            <li key={index} data-opens={events[0]?.type}>
              <Prose text={narrator.events(view, events)} />
            </li>
          ))}
        </ol>
      </Section>
    </div>
  );
}

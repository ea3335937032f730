import { type Game, viewFor } from 'mafia-engine';
import * as v from 'valibot';
import { PlayerOptions } from '../controls/PlayerOptions';
import { useVoice } from '../language/languages';
import { Picture } from '../picture/Picture';
import { plannedVisits, votesOf } from '../picture/scene';
import { useStored } from '../state/storage';
import { Knowledge } from './Knowledge';

const SPECTATOR = '';

/** The game as one player knows it. Below the menu, everything is drawn from his view alone. */
export function PlayerPage({ game }: { game: Game }) {
  const { words } = useVoice();
  const [wanted, setWanted] = useStored('viewer', v.string(), () => '1');
  const view = viewFor(game, game.players.some(({ id }) => id === wanted) ? wanted : null);
  const scene = {
    players: view.players,
    visits: plannedVisits([...view.choices, ...view.teamPicks]),
    votes: votesOf(view.tally ?? []),
  };
  return (
    <>
      <div className="toolbar">
        <h2>{words.tabs.player}</h2>
        <select
          aria-label={words.viewer}
          value={view.viewer ?? SPECTATOR}
          onChange={({ target }) => setWanted(target.value)}
        >
          <option value={SPECTATOR}>{words.spectator}</option>
          <PlayerOptions game={game} />
        </select>
        <p className="hint">{words.viewHint}</p>
      </div>
      <div className="columns">
        <Picture source={view} phase={view.phase} title={words.picture.seats} scene={scene} />
        <Knowledge view={view} />
      </div>
    </>
  );
}

import type { Lineup } from 'mafia-engine';
import { useMemo, useState } from 'react';
import { useVoice } from '../language/languages';
import { type PresetId, PRESETS } from '../state/presets';
import { Charts } from './Charts';
import { useOdds } from './use-odds';

const USUAL_RUN = 1000;
const RUNS = [USUAL_RUN, 10_000, 100_000];

export function Odds({ preset, lineup }: { preset: PresetId; lineup: Lineup }) {
  const { words, language } = useVoice();
  const [games, setGames] = useState(USUAL_RUN);
  const state = useOdds(useMemo(() => ({ preset, lineup, games }), [preset, lineup, games]));
  return (
    <div className="card odds">
      <div className="card-head">
        <h2>{words.odds.title}</h2>
        <label>
          {words.odds.games}
          <select value={games} onChange={({ target }) => setGames(Number(target.value))}>
            {RUNS.map((run) => (
              <option key={run} value={run}>
                {run.toLocaleString(language)}
              </option>
            ))}
          </select>
        </label>
      </div>
      {state.type === 'progress' && (
        <label className="progress">
          {words.odds.progress}: {state.done.toLocaleString(language)}
          <progress value={state.done} max={state.total} />
        </label>
      )}
      {state.type === 'done' && <Charts ruleset={PRESETS[preset]} odds={state.odds} />}
      {state.type === 'failed' && (
        <p className="notice" role="alert">
          {words.odds.failed}
        </p>
      )}
    </div>
  );
}

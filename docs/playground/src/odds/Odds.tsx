import { useState } from 'react';
import { Notice } from '../controls/Notice';
import { useVoice } from '../language/languages';
import { deckOf, type Layout } from '../state/layout';
import { useStored } from '../state/storage';
import { Charts } from './Charts';
import { Comparison } from './Comparison';
import { keepRun, keyOf, runs, subjectOf } from './runs';
import { useSimulation } from './use-simulation';

const USUAL_RUN = 1000;
const RUNS = [USUAL_RUN, 10_000, 100_000];

interface Props {
  /** Tells this preset from any other. */
  readonly rules: string;
  readonly layout: Layout;
  readonly isSound: boolean;
}

/** The odds of the lineup in the editor, and of those that were tried before it. */
export function Odds({ rules, layout, isSound }: Props) {
  const { words, language } = useVoice();
  const { preset, size } = layout;
  const [games, setGames] = useState(USUAL_RUN);
  const subject = subjectOf(rules, layout);
  const key = keyOf(subject);
  const { state, start } = useSimulation(key);
  const tried = useStored(runs.get).filter((run) => run.rules === rules);
  const current = tried.find((run) => keyOf(run) === key);

  const players = Array.from({ length: size }, (_, seat) => ({ id: `${seat + 1}`, role: subject.given[seat] }));
  const run = () => start({ preset, players, games, ...deckOf(layout) }, (odds) => keepRun(rules, layout, odds));

  return (
    <section className="card odds" aria-label={words.odds.title}>
      <h2>{words.odds.title}</h2>
      <div className="chips">
        <label>
          {words.odds.games}
          <select value={games} onChange={({ target }) => setGames(Number(target.value))}>
            {RUNS.map((each) => (
              <option key={each} value={each}>
                {each.toLocaleString(language)}
              </option>
            ))}
          </select>
        </label>
        <button disabled={!isSound} onClick={run}>
          {words.odds.run}
        </button>
      </div>
      {typeof state === 'object' && <progress aria-label={words.odds.progress} value={state.done} max={state.total} />}
      {state === 'failed' && <Notice>{words.odds.failed}</Notice>}
      {current && <Charts ruleset={preset} run={current} />}
      <p className="hint">{words.odds.caveat}</p>
      {tried.some((run) => run !== current) && <Comparison ruleset={preset} runs={tried} current={current} />}
    </section>
  );
}

import type { Preset } from 'mafia-engine';
import type { Simulation } from 'mafia-engine/simulation';
import { useVoice } from '../language/languages';
import { Chart } from './Chart';

export function Charts({ ruleset, odds }: { ruleset: Preset; odds: Simulation }) {
  const { words, label, language } = useVoice();
  const factions = ruleset.factions.flatMap(({ id }) => {
    const rate = odds.factions[id];
    return rate ? { ...rate, name: label.faction({ ruleset }, id), faction: id } : [];
  });
  const roles = ruleset.roles.flatMap(({ id, faction }) => {
    const rate = odds.roles[id];
    const copies = odds.lineup[id] === 1 ? '' : `\u00a0×${odds.lineup[id]}`;
    return rate ? { ...rate, name: label.role({ ruleset }, id) + copies, faction } : [];
  });
  return (
    <>
      <div className="charts">
        <Chart title={words.odds.factions} bars={factions} />
        <Chart title={words.odds.roles} bars={roles} />
      </div>
      <p className="hint">
        {words.odds.totals(odds.games.toLocaleString(language), odds.draws.toLocaleString(language))}{' '}
        {words.odds.caveat}
      </p>
    </>
  );
}

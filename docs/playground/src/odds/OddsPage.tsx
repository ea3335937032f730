import { useMemo } from 'react';
import { useVoice } from '../language/languages';
import { lineupOf } from '../state/plan';
import type { Session } from '../state/session';
import { Odds } from './Odds';

/** The odds of the game on the table, as it was dealt. */
export function OddsPage({ session: { save, game } }: { session: Session }) {
  const { label } = useVoice();
  const lineup = useMemo(() => lineupOf(save.plan), [save.plan]);
  return (
    <>
      <div className="toolbar">
        <h2>{label.ruleset(game.ruleset)}</h2>
      </div>
      <Odds preset={save.plan.preset} lineup={lineup} />
    </>
  );
}

import { sortBy } from '../../model/collections';
import { postBulletins, sendQueued } from '../hooks/queued-events';
import type { GameState } from '../state/state';
import { deliver } from '../vote/deliver';
import { announceDepartures, runDepartures, runReturns } from './departures';
import { introduce } from './introductions';
import { succeed } from './succession';

/** Runs all that was set in motion to its end: verdicts, chains of departures, succession, and the news of each. */
export function settle(state: GameState): void {
  if (!state.agenda.isSettled) workOff(state);
}

/** Players' own verdicts go by the seats of the jailed, since the order in which they were given would show the givers'. */
function orderVerdicts({ agenda, seats }: GameState): void {
  sortBy(agenda.verdicts, ({ verdict, source }) =>
    source.cause.player === undefined ? -1 : (seats.find(verdict.jailed[0]) ?? -1),
  );
}

function workOff(state: GameState): void {
  const { agenda } = state;
  sendQueued(state);
  while (agenda.isBusy) {
    if (agenda.verdicts.length > 1) orderVerdicts(state);
    for (let next = agenda.verdicts.shift(); next; next = agenda.verdicts.shift())
      deliver(state, next.verdict, next.source);
    sendQueued(state);
    runDepartures(state);
    announceDepartures(state);
    if (agenda.returning.length > 0) runReturns(state);
    succeed(state);
    introduce(state);
    sendQueued(state);
  }
  postBulletins(state);
}

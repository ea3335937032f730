import { type Game, viewFor } from 'mafia-engine';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { ActionBar } from '../controls/ActionBar';
import { useVoice } from '../language/languages';
import { Picture } from '../picture/Picture';
import { plannedVisits, votesOf } from '../picture/scene';
import { Knowledge } from './Knowledge';

interface Props {
  readonly game: Game;
  readonly viewer: string | null;
  readonly onLift: () => void;
  readonly onNext: () => void;
  /** What else the cover offers. */
  readonly children: ReactNode;
}

/** A player's view, which is not in the page until he asks for it. All of it is drawn from `viewFor`. */
export function Cover({ game, viewer, onLift, onNext, children }: Props) {
  const { words, label } = useVoice();
  const { passing } = words;
  const [isLifted, setLifted] = useState(false);
  const view = useMemo(() => viewFor(game, viewer), [game, viewer]);
  const name = viewer === null ? words.spectator : label.player(view, viewer);

  // A phone that was put down, or taken back a page, shows the cover again.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['visibilitychange', 'hashchange']) addEventListener(type, () => setLifted(false), listening);
    return () => listening.abort();
  }, []);

  useEffect(() => void scrollTo(0, 0), [isLifted]);

  function lift() {
    onLift();
    setLifted(true);
  }

  function hide() {
    setLifted(false);
    onNext();
  }

  if (!isLifted)
    return (
      <div className="card cover">
        <p className="hint">{passing.next}</p>
        <h2>{name}</h2>
        <button className="primary" onClick={lift}>
          {viewer === null ? passing.showPublic : passing.show}
        </button>
        {children}
      </div>
    );
  const visits = plannedVisits([...view.choices, ...view.teamPicks]);
  return (
    <div>
      <div className="columns table">
        <Knowledge view={view} />
        <Picture
          source={view}
          phase={view.phase}
          title={words.picture.seats}
          scene={{ players: view.players, visits, votes: votesOf(view.tally ?? []) }}
        />
      </div>
      <ActionBar>
        <button className="primary" onClick={hide}>
          {passing.hide}
        </button>
      </ActionBar>
    </div>
  );
}

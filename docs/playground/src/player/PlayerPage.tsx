import { useState } from 'react';
import { useLocation } from 'wouter';
import { Notice } from '../controls/Notice';
import { Question } from '../controls/Question';
import { useVoice } from '../language/languages';
import { table } from '../state/games';
import { useSession } from '../state/session';
import { Cover } from './Cover';
import { Looks, looksLike, timeOf } from './Looks';

const passTo = (holder: number | null) => table.set({ ...table.get(), holder });

function noteLook(seat: number | null, phase: string) {
  const save = table.get();
  table.set({ ...save, looks: [...save.looks, { seat, phase, time: Date.now() }] });
}

/** Lets each player in turn see what he knows, and nothing else. */
export function PlayerPage() {
  const { words, label, language } = useVoice();
  const { passing } = words;
  const session = useSession();
  const [, navigate] = useLocation();
  const [isLeaving, setLeaving] = useState(false);
  const { game, save } = session;
  const { holder } = save;

  function leave() {
    navigate('/table');
    noteLook(null, game.phase.id);
    passTo(null);
  }

  const seats = (
    <div className="chips" role="group" aria-label={passing.seats}>
      {[...game.players, undefined].map((player, seat) => (
        <button key={seat} aria-pressed={seat === holder} onClick={() => passTo(seat)}>
          {player && <small aria-hidden>{seat + 1}</small>}
          <bdi>{player ? label.player(game, player.id) : words.spectator}</bdi>
        </button>
      ))}
    </div>
  );

  if (holder === null)
    return (
      <div className="card cover">
        <h2>{passing.title}</h2>
        <p className="hint">{passing.hint}</p>
        {seats}
        <Looks session={session} />
      </div>
    );
  const viewer = game.players[holder]?.id ?? null;
  const earlier = looksLike({ seat: holder, phase: game.phase.id }, save.looks).map((look) => timeOf(look, language));
  return (
    <Cover
      key={`${game.seed} ${holder}`}
      game={game}
      viewer={viewer}
      onLift={() => viewer !== null && noteLook(holder, game.phase.id)}
      onNext={() => passTo(Math.min(holder + 1, game.players.length))}
    >
      {earlier.length > 0 && <Notice role="note">{passing.opened(earlier.join(', '))}</Notice>}
      {seats}
      <button onClick={() => setLeaving(true)}>{passing.leave}</button>
      {isLeaving && (
        <Question title={passing.leaving} yes={passing.host} onYes={leave} onClose={() => setLeaving(false)}>
          <p>{passing.warning}</p>
          <Looks session={session} />
        </Question>
      )}
    </Cover>
  );
}

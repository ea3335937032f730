import { type Command, scriptFor } from 'mafia-engine';
import { useMemo } from 'react';
import { ActionBar } from '../controls/ActionBar';
import { useVoice } from '../language/languages';
import { play } from '../state/play';
import type { Change } from '../state/session';
import { Corrections } from '../table/Corrections';
import { offersIn } from '../table/menu';
import type { Desk } from '../table/use-desk';
import { CallScreen } from './CallScreen';
import { closing, placeIn } from './steps';

/** A stage of the night, one call to a screen. */
export function Script({ desk }: { desk: Desk }) {
  const { words } = useVoice();
  const { session } = desk;
  const { game, save } = session;
  const calls = useMemo(() => scriptFor(game), [game]);
  const offers = useMemo(() => offersIn(game), [game]);
  const index = placeIn(session, calls, offers);
  const call = calls[index];
  const ending: Command[] = useMemo(() => (index < calls.length - 1 ? [] : closing(game)), [game, calls, index]);

  const commitAt = (place: number, change: Change) =>
    desk.commit({ ...change, save: { ...change.save, call: { phase: game.phase.id, index: place } } });
  const next = {
    title: ending.length >= game.stages.length ? words.resolve.night : words.script.next,
    go: () => (ending.length > 0 ? commitAt(index, play(session, ending)) : commitAt(index + 1, { save })),
  };

  if (!call)
    return (
      <div className="script">
        <p className="hint">{words.script.empty}</p>
        <ActionBar>
          {desk.notice}
          <Corrections desk={desk} />
          <button className="primary" onClick={next.go}>
            {next.title}
          </button>
        </ActionBar>
      </div>
    );
  return (
    <CallScreen
      key={index}
      {...{ call, index, offers, next }}
      total={calls.length}
      desk={{ ...desk, commit: (change) => commitAt(index, change) }}
      onBack={() => commitAt(index - 1, { save })}
    />
  );
}

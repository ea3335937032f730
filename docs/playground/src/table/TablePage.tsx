import type { Command } from 'mafia-engine';
import { type Dispatch, useMemo, useState } from 'react';
import { Icon } from '../controls/Icon';
import { useVoice } from '../language/languages';
import { Picture } from '../picture/Picture';
import { chaptersOf } from '../state/chapters';
import { isExample } from '../state/example';
import type { Move, Session } from '../state/session';
import { Moves } from './Moves';
import { Panel } from './Panel';
import { Report } from './Report';
import { sceneOf } from './scene-of';
import { Timeline } from './Timeline';

export function TablePage({ session, dispatch }: { session: Session; dispatch: Dispatch<Move> }) {
  const { words, label } = useVoice();
  const { game, record, save, refusal } = session;
  const { chapters, latest } = useMemo(() => chaptersOf(record), [record]);
  // The page stays with a phase that has just ended, to show its report, until the host moves on.
  const [picked, pick] = useState(chapters.length - (latest.first === latest.last ? 2 : 1));
  const index = Math.max(0, Math.min(picked, chapters.length - 1));
  const chapter = chapters[index] ?? latest;
  const next = chapters[index + 1];

  function play(...commands: Command[]) {
    pick(index);
    dispatch({ type: 'play', commands });
  }

  function undo() {
    if (save.steps.length === 0) return;
    pick(chapters.length - 1);
    dispatch({ type: 'undo' });
  }

  return (
    <>
      <div className="toolbar">
        <h2>{label.ruleset(game.ruleset)}</h2>
        <Timeline chapters={chapters} shown={index} onPick={pick} />
        <button aria-disabled={save.steps.length === 0} onClick={undo}>
          <Icon name="undo" /> {words.undo}
        </button>
      </div>
      {isExample(save) && (
        <p className="intro">
          <b>{words.example.title}</b> {words.example.text}
        </p>
      )}
      <div className="columns">
        <Picture
          source={chapter.first}
          phase={chapter.phase}
          title={chapter.phase.kind === 'night' ? words.picture.night : words.picture.day}
          scene={sceneOf(chapter)}
        />
        <Panel chapter={chapter}>
          {chapter.isOpen ? (
            <Moves chapter={chapter} refusal={refusal} play={play} />
          ) : (
            <Report chapter={chapter} next={next} onNext={() => pick(index + 1)} />
          )}
        </Panel>
      </div>
    </>
  );
}

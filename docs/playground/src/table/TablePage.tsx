import { useMemo } from 'react';
import { useLocation } from 'wouter';
import { Icon } from '../controls/Icon';
import { useVoice } from '../language/languages';
import { Picture } from '../picture/Picture';
import { nightMode } from '../script/mode';
import { NightMode } from '../script/NightMode';
import { Script } from '../script/Script';
import { isScripted } from '../script/steps';
import type { Chapter } from '../state/chapters';
import { isExample } from '../state/example';
import { travel } from '../state/history';
import type { Change } from '../state/session';
import { useStored } from '../state/storage';
import { Correction } from './Correction';
import { Corrections } from './Corrections';
import { AllMarks } from './Marks';
import { Moves } from './Moves';
import { News } from './News';
import { Panel } from './Panel';
import { Report } from './Report';
import { sceneOf } from './scene-of';
import { addressOf, NOW, Timeline } from './Timeline';
import { useDesk } from './use-desk';

/** The chapter that an address names. With none named, one that has just ended keeps the page, for its report. */
function indexOf(chapters: readonly Chapter[], id: string | undefined): number {
  const latest = chapters.at(-1);
  if (!id && latest?.first === latest?.last) return Math.max(0, chapters.length - 2);
  const index = chapters.findIndex(({ phase }) => phase.id === id);
  return index < 0 ? chapters.length - 1 : index;
}

export function TablePage() {
  const { words, label } = useVoice();
  const [location, navigate] = useLocation();
  const { desk, question } = useDesk();
  const { game, save, chapters } = desk.session;
  const [, , id, mode] = location.split('/');
  const index = indexOf(chapters, id);
  const [chapter, next] = [chapters[index] as Chapter, chapters[index + 1]];
  const canCorrect = chapter.sittings.some(({ closing }) => closing);
  const isCorrecting = mode === 'correct' && canCorrect;
  const isByScript = useStored(nightMode.get) === 'script' && chapter.open !== undefined && isScripted(game);
  const scene = useMemo(() => sceneOf(chapter, game), [chapter, game]);

  function commit(change: Change) {
    desk.commit(change);
    // A move may end the chapter, and an address that names none then stays for its report.
    navigate(change.save.commands.length > save.commands.length ? '/table' : NOW, { replace: true });
  }

  function leaveFor(address: string) {
    navigate(addressOf(chapter), { replace: true });
    navigate(address);
  }

  function go(to: 'past' | 'future') {
    if (save[to].length === 0) return;
    desk.commit(travel(desk.session, to));
    if (!isCorrecting) navigate(NOW, { replace: true });
  }

  return (
    <>
      <div className="toolbar">
        <h2>{label.named(game.ruleset)}</h2>
        <Timeline chapters={chapters} shown={index} />
        <div className="buttons">
          {canCorrect && !isCorrecting && (
            <button onClick={() => leaveFor(`/table/${chapter.phase.id}/correct`)}>{words.correction.open}</button>
          )}
          <button data-repeats aria-disabled={save.past.length === 0} onClick={() => go('past')}>
            <Icon name="undo" /> {words.undo}
          </button>
          <button data-repeats aria-disabled={save.future.length === 0} onClick={() => go('future')}>
            <Icon name="redo" /> {words.redo}
          </button>
        </div>
      </div>
      {isExample(save) && (
        <p className="intro">
          <b>{words.example.title}</b> {words.example.text}
        </p>
      )}
      <div className="columns table">
        <Panel chapter={chapter} isCorrecting={isCorrecting}>
          {!isCorrecting && !isByScript && <Corrections desk={desk} />}
          {isCorrecting ? (
            <Correction desk={desk} chapter={chapter} onDone={() => navigate(addressOf(chapter), { replace: true })} />
          ) : chapter.open ? (
            <>
              {isScripted(game) && <NightMode />}
              {!isByScript && <News chapter={chapter} />}
              {isByScript ? (
                <Script desk={{ ...desk, commit }} />
              ) : (
                <Moves desk={{ ...desk, commit }} sitting={chapter.open} />
              )}
            </>
          ) : (
            <>
              {desk.notice}
              <Report game={game} chapter={chapter} next={next} onNext={() => next && leaveFor(addressOf(next))} />
            </>
          )}
        </Panel>
        <Picture
          source={chapter.first}
          phase={chapter.phase}
          title={chapter.phase.kind === 'night' ? words.picture.night : words.picture.day}
          scene={scene}
        >
          <AllMarks game={chapter.last} />
        </Picture>
      </div>
      {question}
    </>
  );
}

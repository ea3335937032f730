import type { Command } from 'mafia-engine';
import { useState } from 'react';
import { ActionBar } from '../controls/ActionBar';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import type { Chapter, Move } from '../state/chapters';
import { insertBefore, replaceMove } from '../state/history';
import { draftsIn, isAnswerTo, withDraft } from '../state/play';
import type { Draft } from '../state/save';
import { Corrections } from './Corrections';
import { FinalMoves } from './FinalMoves';
import { offersIn } from './menu';
import { Menus } from './Menus';
import { Rulings } from './Rulings';
import type { Desk } from './use-desk';

interface Props {
  readonly desk: Desk;
  readonly chapter: Chapter;
  readonly onDone: () => void;
}

/** The closed stages of a night or a day, each as it stood at its end. Every change amends the record. */
export function Correction({ desk, chapter, onDone }: Props) {
  const { session, commit, notice } = desk;
  const { words, label } = useVoice();
  const [held, setHeld] = useState<Draft[]>([]);
  const closed = chapter.sittings.flatMap(({ closing, ...sitting }) => (closing ? { ...sitting, closing } : []));
  const isUnfinished = closed.some(({ game }) => draftsIn(game, held).length > 0);

  function insert(closing: Move, command: Command) {
    setHeld(held.filter((draft) => !isAnswerTo(draft, command)));
    commit(insertBefore(session, closing, command));
  }

  return (
    <>
      <p className="hint">{words.correction.hint}</p>
      {closed.map((sitting) => {
        const { game, closing } = sitting;
        const play = (command: Command) => insert(closing, command);
        // The move that closed the stage is listed among the final ones.
        const offers = offersIn(game).filter((offer) => !isAnswerTo(offer, closing.command));
        return (
          <Section key={game.phase.id} title={label.stage(game, game.stages[0]?.id ?? game.phase.kind)}>
            <Menus
              {...{ game, offers, play }}
              drafts={draftsIn(game, held)}
              hold={(draft) => setHeld(withDraft(held, draft))}
            />
            <FinalMoves sitting={sitting} replace={(move, command) => commit(replaceMove(session, move, command))} />
            <Rulings sitting={sitting} play={play} />
          </Section>
        );
      })}
      <ActionBar>
        {notice}
        <Corrections desk={desk} />
        <span className="hint">{isUnfinished && words.correction.unfinished}</span>
        <button className="primary" disabled={isUnfinished} onClick={onDone}>
          {words.correction.done}
        </button>
      </ActionBar>
    </>
  );
}

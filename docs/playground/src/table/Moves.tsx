import { awaitedPlayers, type Command, tally } from 'mafia-engine';
import { useMemo, useState } from 'react';
import { ActionBar } from '../controls/ActionBar';
import { Notice } from '../controls/Notice';
import { Prose } from '../controls/Prose';
import { Question } from '../controls/Question';
import { useVoice } from '../language/languages';
import type { Sitting } from '../state/chapters';
import { replaceMove } from '../state/history';
import { asideFor, draftsIn, play, withDraft } from '../state/play';
import type { Draft } from '../state/save';
import { isBallot, isVote, verdictOf } from './ballot';
import { DayResult } from './DayResult';
import { FinalMoves } from './FinalMoves';
import { offersIn, openToChance, randomAnswers } from './menu';
import { Menus } from './Menus';
import { Rulings } from './Rulings';
import { Tally } from './Tally';
import type { Desk } from './use-desk';

/** The stage being held. */
export function Moves({ desk: { session, commit, notice }, sitting }: { desk: Desk; sitting: Sitting }) {
  const { words, narrator } = useVoice();
  const [isAsking, setAsking] = useState(false);
  const { game, save } = session;
  const offers = useMemo(() => offersIn(game), [game]);
  const drafts = draftsIn(game, save.drafts);
  const unanswered = openToChance(offers, drafts);
  const aside = asideFor(session);
  const isEmptyVote =
    isBallot(game, offers) &&
    tally(game).every(({ voters }) => voters.length === 0) &&
    offers.every(({ chosen }) => !chosen?.targets.length);
  // A slow second tap on the button that opened this stage lands on the one that closes it.
  const isUntouched = offers.length > 0 && sitting.moves.length + drafts.length === 0;
  const question = words[isEmptyVote ? 'noVotes' : 'noAnswers'];
  const verdict = isAsking && verdictOf(game);
  // A stage that is called for somebody, or among somebody, may be followed by more.
  const isLast = game.stages.length === 1 && !game.stages[0]?.candidates;

  const enter = (...commands: Command[]) => commit(play(session, commands));
  const hold = (draft: Draft) => commit({ save: { ...save, drafts: withDraft(drafts, draft) } });
  const close = () => enter({ type: 'resolve', phase: game.phase.id });
  const result = <DayResult game={game} play={enter} />;

  return (
    <>
      {aside.length > 0 && (
        <Notice role="note">
          <p>{words.correction.aside(aside.length)}</p>
          <button onClick={() => enter(...aside)}>{words.correction.again}</button>
        </Notice>
      )}
      {offers.some(isVote) && result}
      <Menus game={game} offers={offers} drafts={drafts} hold={hold} play={enter} />
      <FinalMoves sitting={sitting} replace={(move, command) => commit(replaceMove(session, move, command))} />
      <Tally game={game} offers={offers} />
      {/* Above a form of nominations, a row of names would be taken for a way to nominate. */}
      {!isBallot(game, offers) && result}
      <Rulings sitting={sitting} play={enter} />
      <ActionBar>
        {notice}
        <span className="hint" role="status">
          {words.awaited(awaitedPlayers(game).length)}
        </span>
        {unanswered.length > 0 && (
          <button onClick={() => enter(...randomAnswers(game, unanswered))}>{words.fill}</button>
        )}
        <button className="primary" onClick={isEmptyVote || isUntouched ? () => setAsking(true) : close}>
          {words.resolve[isLast ? (game.phase.kind === 'night' ? 'night' : 'day') : 'stage']}
        </button>
      </ActionBar>
      {isAsking && (
        <Question title={question.title} yes={question.yes} onYes={close} onClose={() => setAsking(false)}>
          {isEmptyVote && verdict && (
            <>
              <p>{words.noVotes.result}</p>
              <div className="summary">
                <Prose text={narrator.event(game, verdict)} />
              </div>
            </>
          )}
        </Question>
      )}
    </>
  );
}

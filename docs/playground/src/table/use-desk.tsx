import { type ReactNode, useState } from 'react';
import { Notice } from '../controls/Notice';
import { Question } from '../controls/Question';
import { useVoice } from '../language/languages';
import { isEmpty } from '../state/errata';
import { change, table } from '../state/games';
import type { Save } from '../state/save';
import { type Change, type Session, useSession } from '../state/session';
import { withShownChecked } from '../state/shown';
import { Dropped, Refused } from './Aftermath';

/** The game, and the one way to change it. */
export interface Desk {
  readonly session: Session;
  readonly commit: (change: Change) => void;
  /** What came of the last step, for as long as the game stays as it left it. */
  readonly notice: ReactNode;
}

/** Also gives the question to show, when a correction would cut out later moves. */
export function useDesk(): { desk: Desk; question: ReactNode } {
  const { words } = useVoice();
  const session = useSession();
  const [last, setLast] = useState<Change & { isOutdated?: true }>();
  const [asked, setAsked] = useState<{ seen: Save; step: Change }>();

  function store(seen: Save, step: Change) {
    const save = step.save.commands === seen.commands ? step.save : withShownChecked(step.save);
    setLast(change(seen, save) ? { ...step, save } : { save: table.get(), isOutdated: true });
  }

  function commit(step: Change) {
    if (step.dropped?.length) setAsked({ seen: session.save, step });
    else store(session.save, step);
  }

  const notice = last?.save === session.save && (
    <>
      {last.isOutdated && <Notice>{words.outdated}</Notice>}
      {last.refusal && (
        <Notice>
          <Refused game={session.game} refusal={last.refusal} />
        </Notice>
      )}
      {last.dropped && isEmpty(last.save.errata) && <Notice role="note">{words.correction.nothingToTell}</Notice>}
    </>
  );
  const question = asked && (
    <Question
      title={words.correction.dropped}
      yes={words.correction.anyway}
      onYes={() => store(asked.seen, asked.step)}
      onClose={() => setAsked(undefined)}
    >
      <Dropped game={session.game} refusals={asked.step.dropped ?? []} />
      <p className="hint">{words.correction.undoable}</p>
    </Question>
  );
  return { desk: { session, commit, notice }, question };
}

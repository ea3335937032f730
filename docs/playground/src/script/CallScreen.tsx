import type { Call, Command, Delivery } from 'mafia-engine';
import { useEffect, useMemo, useRef, useState } from 'react';
import { ActionBar } from '../controls/ActionBar';
import { Prose } from '../controls/Prose';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { less } from '../state/errata';
import { numberOf } from '../state/people';
import { draftsIn, isSameChoice, play, withDraft } from '../state/play';
import { shownAt, withShown } from '../state/shown';
import { Choice } from '../table/Choice';
import { Corrections } from '../table/Corrections';
import type { Offer } from '../table/menu';
import type { Desk } from '../table/use-desk';
import { Placard } from './Placard';
import { type Ask, asksOf, isAnswered } from './questions';
import { Seats } from './Seats';
import { announcedIn, newsOf } from './steps';

interface Props {
  readonly desk: Desk;
  readonly call: Call;
  /** Its place among the stage's calls. */
  readonly index: number;
  readonly total: number;
  readonly offers: readonly Offer[];
  readonly next: { readonly title: string; readonly go: () => void };
  readonly onBack: () => void;
}

/** What to say, whom to tap and what to show, in that order down the screen. */
export function CallScreen({ desk, call, index, total, offers, next, onBack }: Props) {
  const { words, label, narrator } = useVoice();
  const { script } = words;
  const { session, commit, notice } = desk;
  const { game, save } = session;
  const [placard, setPlacard] = useState<readonly Delivery[]>();
  const [isUnlocked, setUnlocked] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }, []);

  const phase = game.phase.id;
  const asks = asksOf(call, offers);
  const drafts = draftsIn(game, save.drafts);
  const isReady = asks.every((ask) => isAnswered(ask, offers));
  const { before, after } = useMemo(() => newsOf(game, call), [game, call]);
  const unshown = isReady ? less(after, shownAt(save, phase, index)) : [];
  const due = unshown.filter(({ to }) => `${to}` === `${unshown[0]?.to}`);
  // A later answer may rest on this choice too.
  const isLocked =
    !isUnlocked && asks.length > 0 && save.shown.some((each) => each.phase === phase && each.index >= index);

  const { wake, sleep } = narrator.call(game, call);
  const name = (id: string) => label.player(game, id);
  const hearersOf = ({ to }: Delivery) => label.players(game, to);
  const textOf = (shows: readonly Delivery[]) =>
    narrator
      .call(game, { ...call, shows })
      .answers.map(({ text }) => text)
      .join('\n');
  const enter = (...commands: Command[]) => commit(play(session, commands));

  function show() {
    setPlacard(due);
    commit({ save: withShown(save, phase, index, due) });
  }

  const answers = (shows: readonly Delivery[]) =>
    shows.map((each, place) => (
      <button key={place} className="answer" onClick={() => setPlacard([each])}>
        <small>{script.showTo(hearersOf(each))}</small>
        {textOf([each])}
      </button>
    ));

  function menuOf(ask: Ask) {
    const [{ actor, ability, role, argument }] = ask;
    const what = label.ability(game, ability, role);
    const title = call.team === undefined && call.players.length > 1 ? `${name(actor)}: ${what}` : what;
    if (argument?.kind !== 'text') return <Seats key={title} {...{ game, ask, title, offers }} play={enter} />;
    return ask.map((offer) => (
      <Section key={`${offer.actor} ${ability}`} title={name(offer.actor)}>
        <Choice
          {...{ game, offer }}
          draft={drafts.find((each) => isSameChoice(each, offer))}
          hold={(draft) => commit({ save: { ...save, drafts: withDraft(drafts, draft) } })}
          play={enter}
        />
      </Section>
    ));
  }

  const isTogether = call.team !== undefined || call.group !== undefined || call.players.length === 1;
  const advice =
    call.players.length === 0 ? script.absent : asks.length === 0 && call.abilities.length > 0 ? script.idle : '';
  return (
    <div ref={top} className="script" tabIndex={-1}>
      <Section title={script.say(index + 1, total)} className="speech">
        {index === 0 && <Prose text={game.step === 1 ? script.dusk : narrator.events(game, announcedIn(session))} />}
        <Prose text={wake} />
      </Section>
      <ul className="chips" aria-label={script.awake}>
        {call.players.map((id) => (
          <li key={id}>
            <b>{numberOf(game, id)}</b> <bdi>{name(id)}</bdi>
          </li>
        ))}
      </ul>
      <p className="hint">{advice || (!isTogether && script.singly)}</p>
      {answers(before)}
      <fieldset disabled={isLocked}>{asks.map(menuOf)}</fieldset>
      {answers(less(after, isReady ? unshown : after))}
      {isLocked && (
        <p className="chips">
          <span className="hint">{script.locked}</span>
          <button onClick={() => setUnlocked(true)}>{script.unlock}</button>
        </p>
      )}
      <ActionBar>
        {notice}
        <Corrections desk={desk} />
        <span className="hint" role="status">
          {!isReady ? script.waiting : due.length === 0 && <q>{sleep}</q>}
        </span>
        <button aria-disabled={index === 0} onClick={() => index > 0 && onBack()}>
          {script.back}
        </button>
        <button className="primary" aria-disabled={!isReady} onClick={() => isReady && (due[0] ? show() : next.go())}>
          {due[0] ? script.showTo(hearersOf(due[0])) : next.title}
        </button>
      </ActionBar>
      {placard?.[0] && (
        <Placard hearers={hearersOf(placard[0])} text={textOf(placard)} onClose={() => setPlacard(undefined)} />
      )}
    </div>
  );
}

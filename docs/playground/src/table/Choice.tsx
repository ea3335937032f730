import type { Command, Game } from 'mafia-engine';
import { useState } from 'react';
import { PlayerOptions } from '../controls/PlayerOptions';
import { useVoice } from '../language/languages';
import { answer, type Offer } from './menu';

const NO_ANSWER = '';
// Players' ids are seat numbers, so none is this.
const PASS = 'pass';

function targetsOf(picks: readonly string[]): string[] | undefined {
  if (picks[0] === PASS) return [];
  const targets = picks.filter((pick) => pick !== NO_ANSWER);
  return targets.length > 0 ? targets : undefined;
}

/** The menus of one ability. One target is submitted as it is picked; several, or an instant one, when confirmed. */
export function Choice({ game, offer, play }: { game: Game; offer: Offer; play: (command: Command) => void }) {
  const { words, label } = useVoice();
  const [draft, setDraft] = useState<readonly string[]>();
  const { actor, ability, count, min = count, candidates, compulsory, rules, chosen } = offer;
  const saved = chosen?.length === 0 ? [PASS] : chosen;
  const picks = Array.from({ length: count }, (_, slot) => (draft ?? saved)?.[slot] ?? NO_ANSWER);
  const targets = targetsOf(picks);
  const isComplete = !targets?.length || targets.length >= min;
  const needsConfirming = count > 1 || rules?.instant;
  const title = label.ability(game, ability, actor.role);
  const name = `${label.player(game, actor.id)}: ${title}`;

  function change(slot: number, pick: string) {
    const next = pick === PASS ? [PASS] : picks.with(slot, pick);
    if (needsConfirming) setDraft(next);
    else play(answer(offer, targetsOf(next)));
  }

  function confirm() {
    play(answer(offer, targets));
    setDraft(undefined);
  }

  return (
    <div className="choice">
      <span>
        {title}
        {rules?.instant && <small>{words.atOnce}</small>}
      </span>
      <div>
        {picks.map((pick, slot) => (
          <select
            key={slot}
            aria-label={count > 1 ? `${name}, ${words.target(slot + 1)}` : name}
            value={pick}
            data-empty={pick === NO_ANSWER}
            disabled={slot > 0 && picks[0] === PASS}
            onChange={({ target }) => change(slot, target.value)}
          >
            <option value={NO_ANSWER}>{words.noAnswer}</option>
            {slot === 0 && !compulsory && <option value={PASS}>{words.pass}</option>}
            {rules?.targets === 'self' ? (
              <option value={actor.id}>{words.use}</option>
            ) : (
              <PlayerOptions game={game} ids={candidates} disabled={picks.toSpliced(slot, 1)} />
            )}
          </select>
        ))}
        {draft && (
          <button className="primary" aria-label={`${words.confirm}: ${name}`} disabled={!isComplete} onClick={confirm}>
            {words.confirm}
          </button>
        )}
      </div>
    </div>
  );
}

import type { Command, Game } from 'mafia-engine';
import { useState } from 'react';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { numberOf } from '../state/people';
import { Marks } from '../table/Marks';
import type { Offer } from '../table/menu';
import { answersOf, type Ask, isRuledOut } from './questions';

interface Props {
  readonly game: Game;
  readonly ask: Ask;
  readonly title: string;
  /** All those of the stage. */
  readonly offers: readonly Offer[];
  readonly play: (...commands: Command[]) => void;
}

const toggled = (ids: readonly string[], id: string) =>
  ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];

/** The seats to tap for one ability. A choice is submitted as soon as it is whole. */
export function Seats({ game, ask, title, offers, play }: Props) {
  const { words, label } = useVoice();
  const [{ count, min = count, compulsory, rules }] = ask;
  const free = ask.filter((offer) => !isRuledOut(offer, offers));
  const [pointing, setPointing] = useState((free.length > 0 ? free : ask).map(({ actor }) => actor));
  const [begun, setBegun] = useState<readonly string[]>([]);
  const answering = ask.filter(({ actor }) => pointing.includes(actor));
  const namersOf = (id: string) => ask.filter(({ chosen }) => chosen?.targets.includes(id)).map(({ actor }) => actor);
  const chosen = ask.flatMap((offer) => offer.chosen ?? []);
  const picks = begun.length > 0 ? begun : (chosen[0]?.targets ?? []);

  function pick(id: string) {
    const next = count === 1 || (picks.length === count && !picks.includes(id)) ? [id] : toggled(picks, id);
    const isWhole = next.length >= min;
    setBegun(isWhole ? [] : next);
    if (isWhole) play(...answersOf(answering, next));
    else play(...answering.map(({ actor, ability }): Command => ({ type: 'withdraw', actor, ability })));
  }

  function pass() {
    setBegun([]);
    play(...answersOf(answering, []));
  }

  return (
    <Section title={title}>
      {count > 1 && <p className="hint">{words.script.count(min, Math.min(count, game.players.length))}</p>}
      <div className="seats">
        {!compulsory && (
          <button
            data-repeats
            aria-pressed={chosen.length > 0 && chosen.every(({ targets }) => targets.length === 0)}
            onClick={pass}
          >
            {rules?.targets === 'self' ? words.pass : words.script.nobody}
          </button>
        )}
        {game.players
          .filter(({ id }) => answering.some(({ candidates }) => candidates.includes(id)))
          .map(({ id }) => (
            <button
              key={id}
              data-repeats
              aria-pressed={begun.includes(id) || namersOf(id).length > 0}
              onClick={() => pick(id)}
            >
              {rules?.targets === 'self' ? (
                words.use
              ) : (
                <>
                  <b aria-hidden>{numberOf(game, id)}</b>
                  <span>
                    <bdi>{label.player(game, id)}</bdi>
                    <Marks game={game} player={id} />
                  </span>
                </>
              )}
            </button>
          ))}
      </div>
      {ask.length > 1 && (
        <div className="chips" role="group" aria-label={words.script.pointing}>
          <span className="hint">{words.script.pointing}</span>
          {ask.map(({ actor, chosen }) => (
            <label key={actor} className="button">
              <input
                type="checkbox"
                checked={pointing.includes(actor)}
                onChange={() => setPointing(toggled(pointing, actor))}
              />
              <bdi>{label.player(game, actor)}</bdi>
              {chosen?.targets.map((id) => ` → ${numberOf(game, id)}`)}
            </label>
          ))}
        </div>
      )}
    </Section>
  );
}

import type { Command, Game } from 'mafia-engine';
import { type ReactNode, useState } from 'react';
import { Section } from '../controls/Section';
import { useVoice } from '../language/languages';
import { numberOf } from '../state/people';
import { Marks } from '../table/Marks';
import { namedOptionsOf, type Offer } from '../table/menu';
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

function Tile({ isPicked, onTap, children }: { isPicked: boolean; onTap: () => void; children: ReactNode }) {
  return (
    <button data-repeats aria-pressed={isPicked} onClick={onTap}>
      {children}
    </button>
  );
}

/** The seats to tap for one ability, and its options. A choice is submitted as soon as it is whole. */
export function Seats({ game, ask, title, offers, play }: Props) {
  const voice = useVoice();
  const { words, label } = voice;
  const [first] = ask;
  const { count, min = count, compulsory, rules } = first;
  const isOnSelf = rules?.targets === 'self';
  const options = namedOptionsOf(game, first, voice);
  const free = ask.filter((offer) => !isRuledOut(offer, offers));
  const [pointing, setPointing] = useState((free.length > 0 ? free : ask).map(({ actor }) => actor));
  const [begun, setBegun] = useState<{ targets: readonly string[]; argument?: string | undefined }>();
  const answering = ask.filter(({ actor }) => pointing.includes(actor));
  const seats = game.players.filter(({ id }) => answering.some(({ candidates }) => candidates.includes(id)));
  const shown = begun ? [begun] : ask.flatMap((offer) => offer.chosen ?? []);
  const { targets: picks = [], argument = first.argument?.default } = shown[0] ?? {};

  function answer(targets: readonly string[], argument: string | undefined) {
    const isWhole = targets.length >= min && (!options || argument !== undefined);
    setBegun(isWhole ? undefined : { targets, argument });
    if (isWhole) play(...answersOf(answering, targets, argument));
    else play(...answering.map(({ actor, ability }): Command => ({ type: 'withdraw', actor, ability })));
  }

  function pick(id: string) {
    const startsAnew = count === 1 || (picks.length === count && !picks.includes(id));
    answer(startsAnew ? [id] : toggled(picks, id), argument);
  }

  function pass() {
    setBegun(undefined);
    play(...answersOf(answering, []));
  }

  const seatTiles = seats.map(({ id }) => (
    <Tile key={id} isPicked={shown.some(({ targets }) => targets.includes(id))} onTap={() => pick(id)}>
      {isOnSelf ? (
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
    </Tile>
  ));
  const optionTiles = options?.map(({ id, name }) => (
    <Tile
      key={id}
      isPicked={id === argument && (picks.length > 0 || begun !== undefined)}
      onTap={() => answer(isOnSelf ? first.candidates : picks, id)}
    >
      {name}
    </Tile>
  ));
  const isPassed = !begun && shown.length > 0 && shown.every(({ targets }) => targets.length === 0);

  return (
    <Section title={title}>
      {count > 1 && <p className="hint">{words.script.count(min, Math.min(count, game.players.length))}</p>}
      <div className="seats">
        {!compulsory && (
          <Tile isPicked={isPassed} onTap={pass}>
            {isOnSelf ? words.pass : words.script.nobody}
          </Tile>
        )}
        {(isOnSelf && optionTiles) || seatTiles}
      </div>
      {!isOnSelf && optionTiles && (
        <Section title={words.script.option}>
          <div className="seats">{optionTiles}</div>
        </Section>
      )}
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

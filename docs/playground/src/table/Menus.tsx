import type { Command, Game } from 'mafia-engine';
import { useVoice } from '../language/languages';
import { isSameChoice } from '../state/play';
import type { Draft } from '../state/save';
import { Choice } from './Choice';
import type { Offer } from './menu';
import { PlayerRow } from './PlayerRow';

interface Props {
  readonly game: Game;
  readonly offers: readonly Offer[];
  readonly drafts: readonly Draft[];
  readonly hold: (draft: Draft) => void;
  readonly play: (command: Command) => void;
}

/** The form of a stage. It is the same for every preset, because `legalActions` fills it. */
export function Menus({ game, offers, drafts, hold, play }: Props) {
  const { words } = useVoice();
  if (offers.length === 0) return <p className="hint">{words.nobodyActs}</p>;
  return (
    <ul className="moves">
      {game.players.map((player) => {
        const own = offers.filter(({ actor }) => actor === player.id);
        return (
          own.length > 0 && (
            <PlayerRow key={player.id} game={game} player={player}>
              {own.map((offer) => (
                <Choice
                  key={offer.ability}
                  {...{ game, offer, hold, play }}
                  draft={drafts.find((each) => isSameChoice(each, offer))}
                />
              ))}
            </PlayerRow>
          )
        );
      })}
    </ul>
  );
}

import { awaitedPlayers, type Command, type RuleError, tally } from 'mafia-engine';
import { useVoice } from '../language/languages';
import type { Chapter } from '../state/chapters';
import { Choice } from './Choice';
import { isOpenToChance, offersTo, randomAnswers } from './menu';
import { News } from './News';
import { Rulings } from './Rulings';
import { Tally } from './Tally';

interface Props {
  readonly chapter: Chapter;
  readonly refusal: RuleError | undefined;
  readonly play: (...commands: Command[]) => void;
}

/** The form of the stage being held. It is the same for every preset, because `legalActions` fills it. */
export function Moves({ chapter, refusal, play }: Props) {
  const { words, label, narrator } = useVoice();
  const game = chapter.last;
  const menus = game.players
    .map((player) => ({ player, offers: offersTo(game, player) }))
    .filter(({ offers }) => offers.length > 0);
  const offers = menus.flatMap((menu) => menu.offers);
  const closes = game.stages.length > 1 ? 'stage' : game.phase.kind === 'night' ? 'night' : 'day';
  return (
    <>
      <News chapter={chapter} />
      {menus.length === 0 && <p className="hint">{words.nobodyActs}</p>}
      <ul className="moves">
        {menus.map(({ player, offers }) => (
          <li key={player.id} data-faction={player.faction}>
            <span className="token">{player.id}</span>
            <div className="who">
              <b>{label.player(game, player.id)}</b>
              <span>{label.role(game, player.role)}</span>
            </div>
            <div className="choices">
              {offers.map((offer) => (
                <Choice key={offer.ability} game={game} offer={offer} play={play} />
              ))}
            </div>
          </li>
        ))}
      </ul>
      <Tally game={game} standings={tally(game)} />
      <Rulings game={game} play={play} />
      <div className="actions">
        {refusal && (
          <p className="notice" role="alert">
            {narrator.error(game, refusal)}
          </p>
        )}
        <span className="hint" role="status">
          {words.awaited(awaitedPlayers(game).length)}
        </span>
        {offers.some(isOpenToChance) && <button onClick={() => play(...randomAnswers(offers))}>{words.fill}</button>}
        <button className="primary" onClick={() => play({ type: 'resolve', phase: game.phase.id })}>
          {words.resolve[closes]}
        </button>
      </div>
    </>
  );
}

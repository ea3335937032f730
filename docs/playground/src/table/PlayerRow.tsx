import type { Game, Player } from 'mafia-engine';
import type { ReactNode } from 'react';
import { useVoice } from '../language/languages';
import { numberOf } from '../state/people';
import { Marks } from './Marks';

interface Props {
  readonly game: Game;
  readonly player: Player;
  readonly children: ReactNode;
}

export function PlayerRow({ game, player, children }: Props) {
  const { label } = useVoice();
  return (
    <li data-faction={player.faction}>
      <span className="token">{numberOf(game, player.id)}</span>
      <div className="who">
        <b>{label.player(game, player.id)}</b>
        <span>{label.role(game, player.role)}</span>
        <Marks game={game} player={player.id} />
      </div>
      <div className="choices">{children}</div>
    </li>
  );
}

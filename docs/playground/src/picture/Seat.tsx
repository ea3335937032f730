import type { Game, SeenPlayer, View } from 'mafia-engine';
import { Icon } from '../controls/Icon';
import { useVoice } from '../language/languages';
import { numberOf } from '../state/people';
import type { Point } from './geometry';
import type { Seating } from './seating';
import { shortName } from './short-names';

/** In pixels: a little more than most letters of a name take. */
const LETTER = 9;

interface Props {
  readonly source: Game | View;
  readonly player: SeenPlayer;
  readonly place: Point;
  readonly seating: Seating;
  readonly isActive: boolean;
}

/** A seat's token, and its label on the side away from the table. */
export function Seat({ source, player, place, seating, isActive }: Props) {
  const { words, label } = useVoice();
  const { id, role, faction, status } = player;
  const name = label.player(source, id);
  const names = source.players.map((each) => label.player(source, each.id));
  const known = role ? label.role(source, role) : faction ? label.faction(source, faction) : words.unknownRole;
  const gap = seating.seatRadius + 5;
  const width = Math.max(0, seating.width / 2 - Math.abs(place.x) - gap);
  const isLeft = place.x < 0;
  return (
    <g
      className="seat"
      role="img"
      aria-label={[name, known, ...(status === 'alive' ? [] : [words.statuses[status]])].join(', ')}
      data-faction={faction}
      data-status={status}
      data-active={isActive}
    >
      <title>{`${name}: ${known}`}</title>
      <circle cx={place.x} cy={place.y} r={seating.seatRadius} />
      {status === 'alive' ? (
        <text {...place}>{numberOf(source, id)}</text>
      ) : (
        <Icon name={status} x={place.x - 8} y={place.y - 8} />
      )}
      <foreignObject
        x={isLeft ? -seating.width / 2 : place.x + gap}
        y={place.y - seating.row / 2}
        width={width}
        height={seating.row - 1}
      >
        <div className="seat-label" data-side={isLeft ? 'left' : 'right'}>
          <b>{shortName(name, names, Math.floor(width / LETTER))}</b>
          <span>{known}</span>
        </div>
      </foreignObject>
    </g>
  );
}

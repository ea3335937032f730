import type { Game, Phase, View } from 'mafia-engine';
import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon';
import { useVoice } from '../language/languages';
import { Arrows } from './Arrows';
import type { Scene } from './scene';
import { Seat } from './Seat';
import { seatingFor } from './seating';
import { useWidth } from './use-width';
import { VisitList } from './VisitList';

interface Props {
  /** Where the names of players, roles and abilities come from. */
  readonly source: Game | View;
  readonly phase: Phase;
  readonly title: string;
  readonly scene: Scene;
  /** What stands under it. */
  readonly children?: ReactNode;
}

/** The table from above, with who went to whom. */
export function Picture({ source, phase, title, scene, children }: Props) {
  const { words, label } = useVoice();
  const [ref, measured] = useWidth();
  const seating = seatingFor(scene.players.length, measured);
  const { width, height, radius, reach, places } = seating;
  const time = phase.kind === 'night' ? 'night' : 'day';
  const active = new Set(scene.visits.flatMap(({ actor, target }) => [actor, target]));
  return (
    <figure className="picture" data-time={time} aria-label={title}>
      <figcaption>
        <Icon name={time} />
        <b>{label.phase(source, phase)}</b> {title}
      </figcaption>
      <div ref={ref} className="canvas" data-narrow={seating.isNarrow}>
        <svg
          className="seating"
          width={width}
          height={height}
          viewBox={[-width / 2, -height / 2, width, height].join(' ')}
        >
          <rect className="cloth" x={-radius} y={-reach} width={2 * radius} height={2 * reach} rx={radius} />
          {scene.players.map((player, seat) => {
            const place = places[seat];
            return (
              place && <Seat key={player.id} {...{ source, player, place, seating }} isActive={active.has(player.id)} />
            );
          })}
          <Arrows source={source} scene={scene} seating={seating} />
        </svg>
      </div>
      {scene.votes.some(({ isUncast }) => isUncast) && <p className="hint">{words.picture.uncast}</p>}
      {scene.visits.length > 0 && <VisitList source={source} scene={scene} />}
      {children}
    </figure>
  );
}

import type { Game, View } from 'mafia-engine';
import { useVoice } from '../language/languages';
import { abilityOf } from '../state/abilities';
import { Arrow } from './Arrow';
import type { Curve } from './geometry';
import type { Scene } from './scene';
import { letterOf } from './tags';

const SAMPLE: Curve = [
  { x: 1, y: 8 },
  { x: 10, y: 8 },
  { x: 20, y: 8 },
  { x: 30, y: 8 },
];

/** The picture's key, and the same facts in words. */
export function VisitList({ source, scene }: { source: Game | View; scene: Scene }) {
  const { words, label } = useVoice();
  const name = (id: string) => label.player(source, id);
  return (
    <ol className="visits" aria-label={words.picture.night}>
      {scene.visits.map(({ actor, ability, target, aimedAt, fate, argument }, index) => {
        const { faction, role } = scene.players.find(({ id }) => id === actor) ?? {};
        const option = abilityOf(source.ruleset, role ?? '', ability)?.argument?.options?.find(
          ({ id }) => id === argument,
        );
        return (
          <li key={index} data-faction={faction}>
            <i>{letterOf(index, words)}</i>
            <svg width={42} height={16} aria-hidden>
              <Arrow curve={SAMPLE} stroke={fate} faction={faction} />
            </svg>
            <div>
              <b>
                <bdi>{name(actor)}</bdi> → <bdi>{name(target)}</bdi>
              </b>
              <span>
                {label.ability(source, ability, role)}
                {option && `: ${label.named(option)}`} · {words.fates[fate]}
                {aimedAt !== undefined && ` (${words.aimedAt(name(aimedAt))})`}
              </span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

import { Icon } from '../controls/Icon';
import { type Fate, hasIcon } from './scene';
import type { Tag } from './tags';

export function ArrowTag({ tag, fate, faction }: { tag: Tag; fate: Fate; faction: string | undefined }) {
  const { x, y, width, height, text } = tag;
  return (
    <g className="tag" data-fate={fate} data-faction={faction} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={5} />
      {hasIcon(fate) && <Icon name={fate} x={7 - width / 2} y={-6} width={12} height={12} />}
      <text x={hasIcon(fate) ? 7 : 0}>{text}</text>
    </g>
  );
}

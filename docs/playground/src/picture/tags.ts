import { type Box, type Curve, overlap, pointOn } from './geometry';
import type { Seating } from './seating';

/** The label on an arrow. */
export interface Tag extends Box {
  readonly text: string;
}

const HEIGHT = 22;
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];

/** Makes a function that finds each arrow's label a free spot on it, in the fullest of its wordings that fits. */
export function tagger({ places, seatRadius }: Seating) {
  const taken: Box[] = places.map((place) => ({ ...place, width: 2 * seatRadius, height: 2 * seatRadius }));
  return (curve: Curve, wordings: readonly string[], hasIcon: boolean): Tag | undefined => {
    const spots = wordings.flatMap((text) => {
      const width = Math.max(HEIGHT, text.length * 7.2 + (hasIcon ? 28 : 14));
      return SHARES.map((share) => ({ ...pointOn(curve, share), width, height: HEIGHT, text }));
    });
    const tag = spots.find((spot) => !taken.some((box) => overlap(box, spot)));
    if (tag) taken.push({ ...tag, width: tag.width + 6, height: tag.height + 6 });
    return tag;
  };
}

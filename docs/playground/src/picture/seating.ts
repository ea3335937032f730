import { clamp, type Point } from './geometry';

/** The height of a seat's label. No two seats on one side are closer, so labels cannot overlap. */
export const ROW = 38;

/** A table drawn around (0, 0): round while the seats fit, and then ever longer. */
export interface Seating {
  readonly width: number;
  readonly height: number;
  /** Half of the table's width, and half of its length. */
  readonly radius: number;
  readonly reach: number;
  readonly seatRadius: number;
  /** Clockwise from the top. */
  readonly places: readonly Point[];
}

/** One side's seats from top to bottom: at even angles as far as their labels allow, and otherwise in even rows. */
function side(count: number, radius: number, reach: number): Point[] {
  const row = (index: number) => (reach * (2 * index + 1 - count)) / count;
  const arc = (index: number) => reach * Math.sin((row(index) / reach) * (Math.PI / 2));
  const [rowGap, arcGap] = [row(1) - row(0), arc(1) - arc(0)];
  const roundness = arcGap >= ROW ? 1 : clamp((rowGap - ROW) / (rowGap - arcGap), 0, 1);
  return Array.from({ length: count }, (_, index) => {
    const y = roundness * arc(index) + (1 - roundness) * row(index);
    const intoEnd = Math.max(0, Math.abs(y) - (reach - radius));
    return { x: Math.sqrt(radius ** 2 - intoEnd ** 2), y };
  });
}

export function seatingFor(count: number, width: number): Seating {
  const isNarrow = width < 520;
  const radius = clamp(width / 2 - (isNarrow ? 108 : 170), 48, 200);
  const right = Math.ceil(count / 2);
  const reach = Math.max(radius, (right * (isNarrow && right < 9 ? ROW + 14 : ROW + 1)) / 2);
  const left = side(count - right, radius, reach).map(({ x, y }) => ({ x: -x, y: -y }));
  const places = [...side(right, radius, reach), ...left];
  return { width, height: 2 * reach + ROW + 8, radius, reach, seatRadius: isNarrow ? 13 : 16, places };
}

import { clamp, type Point } from './geometry';

/** A table drawn around (0, 0): round while the seats fit, and then ever longer. */
export interface Seating {
  readonly width: number;
  readonly height: number;
  readonly isNarrow: boolean;
  /** Half of the table's width, and half of its length. */
  readonly radius: number;
  readonly reach: number;
  readonly seatRadius: number;
  /** The height of a seat's label. No two seats on one side are closer, so labels cannot overlap. */
  readonly row: number;
  /** Clockwise from the top. */
  readonly places: readonly Point[];
}

const WIDE = { margin: 140, row: 38, seatRadius: 16 };
// A role wraps onto a second line, which leaves more room for the arrows.
const NARROW = { margin: 86, row: 46, seatRadius: 13 };

/** One side's seats from top to bottom: at even angles round a round table if their labels allow, or in even rows. */
function side(count: number, { radius, reach, row }: Pick<Seating, 'radius' | 'reach' | 'row'>): Point[] {
  const inRow = (index: number) => (reach * (2 * index + 1 - count)) / count;
  const onArc = (index: number) => reach * Math.sin((inRow(index) / reach) * (Math.PI / 2));
  const yOf = reach === radius && onArc(1) - onArc(0) >= row ? onArc : inRow;
  return Array.from({ length: count }, (_, index) => {
    const y = yOf(index);
    const intoEnd = Math.max(0, Math.abs(y) - (reach - radius));
    return { x: Math.sqrt(radius ** 2 - intoEnd ** 2), y };
  });
}

export function seatingFor(count: number, width: number): Seating {
  const isNarrow = width < 520;
  const { margin, row, seatRadius } = isNarrow ? NARROW : WIDE;
  const right = Math.ceil(count / 2);
  const radius = clamp(width / 2 - margin, 48, 200);
  const shape = { radius, reach: Math.max(radius, (right * row) / 2), row };
  const left = side(count - right, shape).map(({ x, y }) => ({ x: -x, y: -y }));
  const places = [...side(right, shape), ...left];
  return { ...shape, width, height: 2 * shape.reach + row, isNarrow, seatRadius, places };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const towards = (a: Point, b: Point, length: number) => between(a, b, length / distance(a, b));

export function pointOn([a, b, c, d]: Curve, share: number): Point {
  const middle = between(b, c, share);
  return between(between(between(a, b, share), middle, share), between(middle, between(c, d, share), share), share);
}

export const pathOf = ([a, ...rest]: Curve) => `M${a.x} ${a.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(' ')}`;

/** The direction in which a curve ends, in degrees. */
export const headingOf = ([, , c, d]: Curve) => (Math.atan2(d.y - c.y, d.x - c.x) * 180) / Math.PI;

export const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

export const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

import { between, type Curve, distance, type Point, towards } from './geometry';
import type { Seating } from './seating';

const CENTRE = { x: 0, y: 0 };
const LANE = 30;

/** The point on the table's long axis that a seat faces. */
function facedBy({ y }: Point, { radius, reach }: Seating): Point {
  return { x: 0, y: Math.sign(y) * Math.min(Math.abs(y), reach - radius) };
}

function loop(seat: Point, lane: number, seating: Seating): [Point, Point] {
  const ahead = towards(seat, facedBy(seat, seating), 76 + lane * LANE);
  const [dx, dy] = [(ahead.y - seat.y) * 0.6, (seat.x - ahead.x) * 0.6];
  return [
    { x: ahead.x + dx, y: ahead.y + dy },
    { x: ahead.x - dx, y: ahead.y - dy },
  ];
}

/** Bows into the table: deeply between seats on its rim, so as to clear those in between, and slightly across it. */
function bow(from: Point, to: Point, lane: number, seating: Seating): [Point, Point] {
  const length = distance(from, to);
  const middle = between(from, to, 0.5);
  const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  const lean = normal.x * (CENTRE.x - middle.x) + normal.y * (CENTRE.y - middle.y);
  const offAxis = distance(middle, facedBy(middle, seating)) / seating.radius;
  const depth = 8 + offAxis ** 6 * Math.min(40 + length / 8, seating.radius * 0.5) + lane * LANE;
  const shift = lean < 0 ? -depth : depth;
  const shifted = ({ x, y }: Point) => ({ x: x + normal.x * shift, y: y + normal.y * shift });
  // Along a long table a way must also leave its seat inwards, or it would graze the neighbours.
  const handle = (seat: Point, share: number) => {
    const inwards = towards(
      seat,
      facedBy(seat, seating),
      Math.min(seating.radius * 1.2, 40 + length / 3) + lane * LANE,
    );
    return between(shifted(between(from, to, share)), inwards, Math.max(0, 1 - (1.5 * seating.radius) / seating.reach));
  };
  return [handle(from, 0.25), handle(to, 0.75)];
}

/** Makes a function that draws the way from seat to seat. Each further way between the same two takes its own lane. */
export function router(seating: Seating): (from: number, to: number) => Curve {
  const lanes = new Map<string, number>();
  return (from, to) => {
    const pair = [from, to].sort().join();
    const lane = lanes.get(pair) ?? 0;
    lanes.set(pair, lane + 1);
    const [start = CENTRE, end = CENTRE] = [seating.places[from], seating.places[to]];
    const [first, second] = from === to ? loop(start, lane, seating) : bow(start, end, lane, seating);
    return [
      towards(start, first, seating.seatRadius + 2),
      first,
      second,
      towards(end, second, seating.seatRadius + 12),
    ];
  };
}

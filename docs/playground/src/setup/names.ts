import { LIMITS } from 'mafia-engine';

/** A bullet, or a number that can only be a seat's: `3.`, `3)`, `(3)`, `#3`, `3 -`, a keycap or a spreadsheet's cell. */
const MARKER =
  /^(?:[-–—*•·](?:\s+|$)|•|(?:\d+[.)]|[([]\d+[)\]]|\d+\ufe0f?\u20e3|🔟)(?!\d)\s*|(?:[#№]\s*\d+[.):]?|\d+\s*[-–—:])(?:\s+|$)|\d+\t)/u;

/** A number that may also begin a name, as in `50 Cent`. */
const BARE_NUMBER = /^\d{1,2}(?:\s+|[-–—:](?=\D)|$)/;

const markerOf = (item: string) => (MARKER.exec(item) ?? BARE_NUMBER.exec(item))?.[0];

/** Cuts a line such as `1. Ann 2. Bob` before each number that is the next, and is written like the first. */
function numberedItemsIn(line: string): string[] {
  const marker = markerOf(line) ?? '';
  const next = marker.replace(/\d+/, (number) => `${Number(number) + 1}`);
  const place = next === marker ? -1 : line.indexOf(` ${next.trimEnd()}`, marker.length);
  const rest = line.slice(place + 1);
  const isItem = place >= 0 && markerOf(rest)?.trimEnd() === next.trimEnd() && !/^\d+$/.test(rest);
  return isItem ? [line.slice(0, place), ...numberedItemsIn(rest)] : [line];
}

/** The names in a pasted list: one to a line or, in a single line, numbered or between commas, semicolons or tabs. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\n\r\u2028]/).filter((line) => line.trim() !== '');
  const items = (lines.length === 1 ? text.split(/[,;\t，、]/) : lines).slice(0, LIMITS.players).flatMap((item) =>
    numberedItemsIn(
      item
        .trim()
        .replace(/[^\S\t]+/g, ' ')
        .slice(0, LIMITS.text),
    ),
  );
  const isNumbered = items.filter((item) => /\d/.test(markerOf(item) ?? '')).length > items.length / 2;
  return items
    .map((item) => item.replace(isNumbered && !MARKER.test(item) ? BARE_NUMBER : MARKER, ''))
    .map((item) => item.replace(/[,;]$/, '').replace(/\s+/g, ' ').trim().slice(0, LIMITS.name))
    .filter(Boolean);
}

// What the author of a post says himself, and which of it he has marked.
import { addTo } from '../../model/collections';
import type { Format } from '../formats';
import { fromMarkdown, fromTelegram } from './markdown';
import { bbcodePieces, htmlPieces, type Piece, type SeatOf } from './parsers';

/** Some text of one style. */
export interface Run {
  text: string;
  /** The number of its bold span, or 0. */
  readonly span: number;
  readonly isInOpenQuote: boolean;
}

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;

/** Letters that are struck out one by one, as people do where there is no markup. */
const STRUCK = /[^\n][\u0335-\u0338]/gu;

/** `/vote`, `/vote@host_bot`, `!vote` and `##vote` mark the rest of their line. */
const COMMAND = /(?<!\S)(?:[/!]|## ?)(\p{L}+)(?:@\w+)?(.*)/u;

/** By the place of each tag that hides something, the place where that ends. No tag pairs across a quotation's edge. */
function hiddenSpans(pieces: readonly Piece[]): Map<number, number> {
  const ends = new Map<number, number>();
  const scopeAt = (start: number) => ({ start, open: new Map<string | undefined, number[]>() });
  const [post, quotes] = [scopeAt(0), [] as ReturnType<typeof scopeAt>[]];
  for (const [at, piece] of pieces.entries()) {
    if (typeof piece === 'string' || piece.style === 'bold') continue;
    const { open } = quotes.at(-1) ?? post;
    if (!piece.opens) {
      const start = piece.style === 'quote' ? quotes.pop()?.start : open.get(piece.name)?.pop();
      if (start !== undefined) ends.set(start, at);
    } else if (piece.style === 'quote') quotes.push(scopeAt(at));
    else addTo(open, piece.name, at);
  }
  return ends;
}

function runsOf(pieces: readonly Piece[]): Run[] {
  const ends = hiddenSpans(pieces);
  const runs: Run[] = [];
  let [depth, spans, hiddenUntil, isInOpenQuote] = [0, 0, -1, false];
  const add = (text: string) => {
    const [last, span] = [runs.at(-1), depth > 0 ? spans : 0];
    if (last?.span === span && last.isInOpenQuote === isInOpenQuote) last.text += text;
    else runs.push({ text, span, isInOpenQuote });
  };
  for (const [at, piece] of pieces.entries()) {
    hiddenUntil = Math.max(hiddenUntil, ends.get(at) ?? -1);
    if (at <= hiddenUntil) continue;
    if (typeof piece === 'string') add(piece);
    else if (piece.style === 'bold') {
      if (piece.opens && depth === 0) spans++;
      depth = Math.max(0, depth + (piece.opens ? 1 : -1));
    } else if (piece.opens) {
      isInOpenQuote ||= piece.style === 'quote';
      add(piece.literal ?? '');
    }
  }
  return runs;
}

/** The pieces without the lines that open with `>`, and with commands in bold. */
function byLines(runs: readonly Run[]): Run[] {
  let [isLineStart, isQuoted, spans] = [true, false, runs.length];
  return runs.flatMap((run) =>
    run.text.split(/(?=\n)/).flatMap((text): Run[] => {
      isLineStart ||= text.startsWith('\n');
      if (isLineStart) isQuoted = /^\s*>(?![_.]?<)/.test(text);
      isLineStart &&= text.trim() === '';
      const command = COMMAND.exec(text);
      if (isQuoted) return [{ ...run, text: '\n' }];
      if (!command) return [{ ...run, text }];
      return [
        { ...run, text: text.slice(0, command.index) },
        { ...run, text: command.slice(1).join(''), span: ++spans },
      ];
    }),
  );
}

/** Every format but HTML may hold both BBCode and Markdown, as Discourse's posts and pasted text do. */
export function runsIn(post: string, format: Format, seatOf: SeatOf): Run[] {
  const text = post.replace(LINE_BREAK, '\n').replace(STRUCK, '');
  if (format === 'html') return byLines(runsOf(htmlPieces(text, seatOf)));
  return byLines(runsOf(bbcodePieces((format === 'telegram' ? fromTelegram : fromMarkdown)(text), seatOf)));
}

import { oneLine } from '../knowledge/names';
import type { Said } from '../model/words';
import { MARKED } from './marks';

/** The markup of a message. `telegram` is MarkdownV2; `html` also suits Telegram's HTML mode. */
export type Format = 'text' | 'html' | 'telegram' | 'discord' | 'bbcode';

/** One line of a message. Its text is plain, whoever wrote it: only {@link render} makes markup. */
export interface Line {
  readonly text: string;
  readonly heading?: boolean;
  /** How deep it stands in a list. */
  readonly depth?: number;
}

interface Markup {
  readonly escape: (text: string) => string;
  readonly bold: readonly [open: string, close: string];
  readonly indent: string;
}

/** Telegram drops these three combining marks before it looks for links. */
const DROPPED = String.raw`\u030A|\u0333|\u033F`;

/** What may come before the first letter of a Telegram hashtag. */
const IN_HASHTAG = String.raw`[\p{N}_·\u0D80-\u0DFF]|\u200C|${DROPPED}`;

/** What opens a mention, a hashtag, a cashtag, a command, an address or an emoji code, and most of a card number. */
const LINK_OPENING = new RegExp(
  [
    String.raw`@(?=\S)`,
    String.raw`[#$](?=(?:${IN_HASHTAG})*\p{L})`,
    String.raw`[/.:](?=(?:${DROPPED})*[\p{L}\p{N}_/])`,
    String.raw`(?:\d(?:[ -]|${DROPPED})*){12}(?=\d)`,
  ].join('|'),
  'gu',
);

/** Chats find links in the text that is left after parsing, where no escape reaches. A zero-width space hides them. */
function unlinked(text: string): string {
  return text.replace(LINK_OPENING, '$&\u200B');
}

/** Pages and forums collapse ordinary spaces. */
const HARD_INDENT = '\u00A0'.repeat(3);

const MARKUP: Record<Format, Markup> = {
  text: { escape: (text) => text, bold: ['', ''], indent: '  ' },
  html: {
    escape: (text) =>
      unlinked(text)
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;')
        .replaceAll('"', '&quot;')
        .replaceAll("'", '&#39;'),
    bold: ['<b>', '</b>'],
    indent: HARD_INDENT,
  },
  telegram: {
    escape: (text) => unlinked(text).replace(/[\\_*[\]()~`>#+\-=|{}.!]/g, '\\$&'),
    bold: ['*', '*'],
    indent: HARD_INDENT,
  },
  discord: {
    escape: (text) => unlinked(text).replace(/[\\_*[\]~`<>#|]|^[-+]|(?<=^\d+)[.)]/g, '\\$&'),
    bold: ['**', '**'],
    indent: HARD_INDENT,
  },
  // Forums agree on no escape, but none takes a full-width bracket for a tag. Many let entities through to the page.
  bbcode: {
    escape: (text) =>
      unlinked(text)
        .replace(/&(?=[#a-z])/gi, '&\u200B')
        .replaceAll('[', '［')
        .replaceAll(']', '］'),
    bold: ['[b]', '[/b]'],
    indent: HARD_INDENT,
  },
};

export const FORMATS = Object.keys(MARKUP) as Format[];

/** What a catalogue said, as lines. With `titled`, the first is a heading. */
export function passage(said: Said, titled = false, depth = 0): Line[] {
  return (typeof said === 'string' ? [said] : said).flatMap((part, index): Line | Line[] =>
    typeof part === 'string' ? { text: part, heading: titled && index === 0, depth } : passage(part, false, depth + 1),
  );
}

/** How lines become markup. */
export interface Style {
  readonly format: Format;
  /** The markup for the player in a seat, given his escaped name. */
  readonly mention: (seat: number, text: string) => string;
}

/** Stands for a mention while the text around it is cleaned and escaped. */
const SLOT = '\uFFFC';

function escaped(text: string, { format, mention }: Style): string {
  const { escape } = MARKUP[format];
  const mentions = [...text.matchAll(MARKED)].map(([, seat, name = '']) => mention(Number(seat), escape(name)));
  if (mentions.length === 0) return escape(oneLine(text));
  const slotted = text.replaceAll(SLOT, ' ').replace(MARKED, SLOT);
  return escape(oneLine(slotted)).replaceAll(SLOT, () => mentions.shift() ?? '');
}

/** The one place where text becomes markup. */
export function renderLine({ text, heading, depth = 0 }: Line, style: Style): string {
  const { bold, indent } = MARKUP[style.format];
  const shown = escaped(text, style);
  if (shown === '') return '';
  if (heading) return `${bold[0]}${shown}${bold[1]}`;
  return depth > 0 ? `${indent.repeat(depth - 1)}• ${shown}` : shown;
}

/** What stands between a line and the one before it. A heading starts a paragraph. */
export const gapBefore = ({ heading }: Line) => (heading ? '\n\n' : '\n');

/** Lines as one message. Empty ones are dropped. */
export function render(lines: readonly Line[], style: Style): string {
  return lines
    .map((line) => ({ gap: gapBefore(line), text: renderLine(line, style) }))
    .filter(({ text }) => text !== '')
    .map(({ gap, text }, index) => (index > 0 ? gap + text : text))
    .join('');
}

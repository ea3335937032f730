// Each format as a flat run of text and styles. Nothing here builds a deep tree, which hostile nesting would make slow.
import { createLexer, type createTokenOfType } from '@bbob/parser';
import { Parser } from 'htmlparser2';

/** A `quote`, and what is `hidden` as a strike-through or code, are not said by the post's author. */
export interface Tag {
  readonly style: 'bold' | 'quote' | 'hidden';
  readonly opens: boolean;
  /** Only a tag of the same name closes a `hidden` one. */
  readonly name?: string;
  /** The text that it is if nothing closes it. */
  readonly literal?: string;
}

export type Piece = string | Tag;

/** The seat, as in `#3`, of the player who has this id. */
export type SeatOf = (id: string | undefined) => string | undefined;

const setOf = (names: string) => new Set(names.split(' '));
const BOLD = setOf('b strong');
const QUOTES = setOf('quote blockquote');
const HIDDEN = setOf('q s strike del code icode pre tt kbd noparse script style');
const BREAKS = setOf('br hr p div li tr td h1 h2 h3 h4 h5 h6 list * center area');
const INLINE = setOf('i u color colour size font url user mention member spoiler highlight left right sub sup');
const VOTE_TAGS = new Map([
  ...['v', 'vote'].map((tag) => [tag, 'vote: '] as const),
  ...['uv', 'unv', 'unvote'].map((tag) => [tag, 'unvote: '] as const),
]);

/** What a tag of HTML or of BBCode stands for, if it is one that matters here. */
function tagPieces(name: string, opens: boolean, literal = ''): Piece[] | undefined {
  const order = VOTE_TAGS.get(name);
  if (order) return opens ? [' ', { style: 'bold', opens }, order] : [{ style: 'bold', opens }, ' '];
  if (BOLD.has(name)) return [{ style: 'bold', opens }];
  if (QUOTES.has(name)) return ['\n', { style: 'quote', opens }, '\n'];
  if (HIDDEN.has(name)) return [{ style: 'hidden', opens, name, literal }];
  return BREAKS.has(name) ? ['\n'] : undefined;
}

/** The tags that forums render as a class or a style, on any element. */
const RENDERED = [
  ['quote', /quote/i],
  ['s', /line-through|strike|\bbbcode-s\b|bbcode_code|codebox|bbCodeCode|signature/i],
  ['b', /font-weight\s*:\s*(?:bold|[6-9]00)|\bbbcode-b\b|bbvote/i],
] as const;

const TELEGRAM_USER = /^tg:\/\/user\?id=(\d+)$/;

export function htmlPieces(text: string, seatOf: SeatOf): Piece[] {
  const pieces: Piece[] = [];
  const open: string[][] = [];
  const add = (names: readonly string[], opens: boolean) =>
    pieces.push(...names.flatMap((name) => tagPieces(name, opens) ?? []));
  const parser = new Parser({
    ontext: (words) => pieces.push(words),
    onopentag(name, { class: classes = '', style = '', href = '', 'data-user-id': id }) {
      const seat = seatOf(id ?? TELEGRAM_USER.exec(href)?.[1]);
      const rendered = RENDERED.filter(([, signs]) => signs.test(`${classes} ${style}`)).map(([tag]) => tag);
      // A mention's seat stands in place of its words.
      const names = [name, ...rendered, ...(seat ? ['s'] : [])];
      pieces.push(seat ? ` ${seat}` : '');
      add(names, true);
      open.push(names);
    },
    onclosetag: () => add(open.pop()?.reverse() ?? [], false),
  });
  parser.end(text);
  return pieces;
}

/** The lexer's declared tokens lack their methods. */
type Token = Pick<
  ReturnType<typeof createTokenOfType>,
  't' | 'v' | 'l' | 'r' | 'isTag' | 'isEnd' | 'isText' | 'getName' | 'getValue'
>;

/** Tags inside code are only shown, so they open and close nothing. */
const VERBATIM = /\[(i?code|noparse)(?:=[^[\]\n]*)?\](?:(?!\[\/?\1[=\]])[^])*\[\/\1\]/gi;
const MENTION = /\[(user|mention|member)=["']?([^[\]\n"']*)["']?\][^[\]\n]*\[\/\1\]/gi;

export function bbcodePieces(text: string, seatOf: SeatOf): Piece[] {
  // A quotation's title may hold tags and brackets, which no two forums read alike. Here it is part of the quotation.
  const source = text
    .replace(VERBATIM, '')
    .replace(MENTION, (whole, _, id: string) => seatOf(id)?.replace(/^/, ' ') ?? whole)
    .replace(/\[quote[=\s]/gi, '[quote]')
    .replace(/\[(v|vote)=([^[\]\n]*)\]/gi, '[$1]$2[/$1]')
    .replace(/\[(uv|unvote)\](?![^\n]{0,80}\[\/\1\])/gi, '[$1][/$1]');
  const tokens = createLexer(source).tokenize() as Token[];
  const closed = new Set(
    tokens.flatMap((token) => (token.isTag() && token.isEnd() ? token.getName().toLowerCase() : [])),
  );
  return tokens.flatMap((token) => {
    if (!token.isTag()) return token.isText() ? token.getValue() : [];
    const name = token.getName().toLowerCase();
    // `[GER]` in a nickname is no tag, and nor is the end of "player[s]".
    const literal = `[${token.getValue()}]`;
    return tagPieces(name, !token.isEnd(), literal) ?? (INLINE.has(name) || closed.has(name) ? [] : literal);
  });
}

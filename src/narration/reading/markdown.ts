// The Markdown of chats and of Discourse, put into BBCode, with which people mix it. No library reads these dialects as
// people type them, where a backtick may be an apostrophe and a tilde may mean "about".

type Rule = readonly [pattern: RegExp, bbcode: (inner: string, more: string) => string];

const hidden = () => '';

/** The first rule that fits at a place takes its text, so no sign pairs with one in code or in a quoted line. */
const COMMON: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/u, (sign) => ({ '[': '［', ']': '］' })[sign] ?? sign],
  [/^>>> [^]*/u, hidden],
  [/^(?:\*\*| *)>(?![_.]?<)(?:(?!\[\/?(?:quote|QUOTE)).)*/u, () => '>'],
  [/```[^]+?```|``[^`]+``/u, hidden],
  // Single backticks on different lines are a pair only if the second ends a word.
  [/(?<![\p{L}\p{N}])`(?:[^`\n]+`|(?:[^`]|(?<=\p{L})`(?=\p{L}))+`(?![\p{L}\p{N}]))/u, hidden],
  [/(?<!~)~~(?!~)(?:\\[^]|[^\\~]|~(?!~))+~~/u, hidden],
  [/<@!?(\d+)>/u, (id) => `[user=${id}] @${id}[/user]`],
  [/\[((?:\\[^]|[^\\[\]])*)\]\(tg:\/\/user\?id=(\d+)\)/u, (name, id) => `[user=${id}]${name}[/user]`],
  [/\[((?:\\[^]|[^\\[\]])*)\]\(https?:[^()\s]*\)/u, (words) => words],
  [/\*\*\*?((?:\\[^]|[^\\*])+)\*\*\*?/u, (words) => `[b]${words}[/b]`],
];

/** People type two signs, and Telegram's Bot API writes one. */
const TELEGRAM: readonly Rule[] = [
  ...COMMON,
  [/~(?!\s)(?:\\.|[^\\~\n])+(?!(?<=\s)~\d)~|~(?![\s\d])(?:\\[^]|[^\\~])+~(?![\p{L}\p{N}])/u, hidden],
  [/\*((?:\\[^]|[^\\*])+)\*/u, (words) => `[b]${words}[/b]`],
];

function converter(rules: readonly Rule[]) {
  const any = new RegExp(rules.map(([{ source }], index) => `(?<rule${index}>${source})`).join('|'), 'gmu');
  const convert = (text: string): string => {
    let [converted, done] = ['', 0];
    for (const match of text.matchAll(any)) {
      const rule = rules.find((_, index) => match.groups?.[`rule${index}`] !== undefined);
      const [, , inner = '', more = ''] = (match as (string | undefined)[]).filter((group) => group !== undefined);
      converted += text.slice(done, match.index) + (rule?.[1](convert(inner), more) ?? '');
      done = match.index + match[0].length;
    }
    return converted + text.slice(done);
  };
  return convert;
}

export const fromMarkdown = converter(COMMON);
export const fromTelegram = converter(TELEGRAM);

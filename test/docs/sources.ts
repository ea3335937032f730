import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import MarkdownIt from 'markdown-it';

export const root = resolve(import.meta.dirname, '../..');

export const read = (path: string) => readFileSync(join(root, path), 'utf8');

export const tokensOf = (markdown: string) => new MarkdownIt({ html: true }).parse(markdown, {});

function filesIn(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules' || entry.name === 'dist') return [];
    return entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`];
  });
}

export const pages = [...readdirSync(root), ...filesIn('docs')].filter((path) => path.endsWith('.md'));

export interface Sample {
  name: string;
  /** Markdown whose line numbers are those of its file. */
  markdown: string;
}

function examplesIn(path: string): Sample[] {
  const source = read(path);
  return [...source.matchAll(/\/\*\*.*?\*\//gs)]
    .filter(([comment]) => comment.includes('@example'))
    .map(({ 0: comment, index }) => {
      const line = source.slice(0, index).split('\n').length;
      return { name: `${path}:${line}`, markdown: '\n'.repeat(line - 1) + comment.replace(/^ *\* ?/gm, '') };
    });
}

/** The doc comments that have an `@example`. */
export const examples = filesIn('src').flatMap(examplesIn);

/** The blocks that name a file after their language, as in "json harbour.json". */
export function filesOf(markdown: string): { name: string; content: string }[] {
  return tokensOf(markdown).flatMap(({ type, info, content }) => {
    const name = /^json (\S+)$/.exec(info)?.[1];
    return type === 'fence' && name ? [{ name, content }] : [];
  });
}

/** The chosen blocks as one module, each on the lines that it has in the Markdown, so that errors point there. */
export function moduleOf(markdown: string, ...fences: string[]): string {
  const lines: string[] = [];
  for (const { type, info, map, content } of tokensOf(markdown)) {
    if (type !== 'fence' || !fences.includes(info.trim())) continue;
    lines.length = map[0] + 1;
    lines.push(...content.trimEnd().split('\n'));
  }
  return lines.join('\n');
}

export function relativeLinksIn(page: string): string[] {
  return tokensOf(read(page))
    .flatMap((token) => token.children ?? [token])
    .flatMap((token) =>
      token.type.startsWith('html')
        ? [...token.content.matchAll(/(?:href|src)="([^"]*)"/g)].map(([, link]) => link)
        : (token.attrGet('href') ?? token.attrGet('src') ?? []),
    )
    .filter((link) => !URL.canParse(link));
}

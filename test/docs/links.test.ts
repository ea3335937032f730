import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { pages, read, relativeLinksIn, root, tokensOf } from './sources';

function anchorsIn(page: string): string[] {
  const slugger = new Slugger();
  return tokensOf(read(page))
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ children }) => slugger.slug(children.map(({ content }) => content).join('')));
}

function resolves(link: string, page: string): boolean {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(root, target))) return false;
  return !anchor || !target.endsWith('.md') || anchorsIn(target).includes(anchor);
}

test.each(pages)('the links in %s lead to files and headings that exist', (page) => {
  expect(relativeLinksIn(page).filter((link) => !resolves(link, page))).toEqual([]);
});

import { viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { close, start } from '../support/table';

const view = viewFor(close(start(classic, 'Max:mafioso Dave:citizen Erin:citizen 222222:citizen', 2)), 'Max');

const votesIn = (text, format) =>
  createNarrator({ format })
    .read(view, text)
    .commands.flatMap((command) => (command.type === 'submit' ? command.targets : []));

const MARKDOWN = {
  said: [
    'it`s late\nVote: Dave\nthat`s all',
    'it`s late, **Vote: Dave**, that`s all',
    '`tis late\nVote: Dave\nthat`s all',
    'the wolves` turn\nVote: Dave\nsee `this`',
    'I have ~5 min\n/vote Dave\nback in ~2h',
    'I have ~5 min, **vote Dave**, back in ~2h',
    'I have ~5 min\n/vote Dave\nbye~',
    'hi~\nVote: Dave\nbye~',
    '> he said ~~maybe\nVote: Dave\nand ~~so',
    '> a ` sign\nVote: Dave\nand a ` sign',
  ],
  unsaid: ['`a\nVote: Dave`', '`\nVote: Dave\nit`s code`', 'see```\nVote: Dave\n```', '~~a\nVote: Dave\n~~'],
};

const POSTS = {
  bbcode: {
    said: [
      '[quote=Al]which player[s] lied?[/quote]\n[b]Vote: Dave[/b]',
      'which player[s] lied? [b]Vote: Dave[/b]',
      'player[s]\nVote: Dave\n[s]Vote: Erin[/s]',
      '[quote]player[s][/quote]\nVote: Dave\n[quote]oops[/s][/quote]',
      '[quote]use [code] tags[/quote]\nVote: Dave',
      '[code][quote][/code]\nVote: Dave',
      '[s]a[quote]b[/quote]\nVote: Erin[/s]\nVote: Dave',
    ],
    unsaid: [
      '[quote=Al]oops[/s]\n[b]Vote: Dave[/b][/quote]',
      '[s]a[/code]\nVote: Dave[/s]',
      '[s]a[/quote]\nVote: Dave[/s]',
      '[s][quote]a[/s]\nVote: Dave[/quote]',
      '[quote][code][/quote][/code]\nVote: Dave[/quote]',
      '[quote][b]a[/quote]\nlater I may vote Dave',
    ],
  },
  html: {
    said: ['<blockquote>a<s>b</blockquote>Vote: Dave', '<p style="text-decoration: line-through">a</p>Vote: Dave'],
    unsaid: [
      '<blockquote>a</s><br>Vote: Dave</blockquote>',
      '<s>Vote: Dave',
      '<b style="text-decoration: line-through">Vote: Dave</b>',
    ],
  },
  discord: MARKDOWN,
  telegram: {
    said: [...MARKDOWN.said, 'Vote: ~3~ Dave', 'Vote: ~Erin ~Dave'],
    unsaid: [...MARKDOWN.unsaid, '~a\nVote: Dave\nb~'],
  },
};

describe.each(Object.entries(POSTS))('in %s', (format, { said, unsaid }) => {
  test.each(said)('nothing hides the vote in %j', (text) => expect(votesIn(text, format)).toEqual(['Dave']));
  test.each(unsaid)('nothing uncovers the vote in %j', (text) => expect(votesIn(text, format)).toEqual([]));
});

test.each(['Vote <@!222222>', 'Vote <@222222>', 'Vote: <@!222222>'])('%s is a mention on Discord', (text) =>
  expect(votesIn(text, 'discord')).toEqual(['222222']),
);

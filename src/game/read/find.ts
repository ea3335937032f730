import * as v from 'valibot';
import { quote, RuleError } from '../../model/errors';
import type { Game, Player } from '../../model/game';
import { LIMITS } from '../../model/limits';
import { parse } from '../../model/schemas/common';
import { assertGame } from '../runtime';

const typedSchema = v.pipe(v.string(), v.maxLength(LIMITS.text));

/** Text without what nobody can see: Unicode forms, invisible characters and spare spaces. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const bare = (text: string) => tidy(text).replace(/^@ ?/, '');

let collator: Intl.Collator | undefined;

/** Russian collation takes `ё` for `е` and `é` for `e`, but keeps `й` apart from `и`. */
function isAlike(one: string, other: string): boolean {
  collator ??= new Intl.Collator('ru', { sensitivity: 'base' });
  return collator.compare(one, other) === 0;
}

const wordsOnly = (text: string) => text.replace(/[^\p{L}\p{N}\p{M}]/gu, '');

/** The players whose id or name is the closest kind of match that anybody has. */
function byName(players: readonly Player[], typed: string): Player[] {
  const wanted = bare(typed);
  const letters = wordsOnly(wanted);
  const labelled = players.map((player) => ({ player, labels: [bare(player.id), bare(player.name ?? player.id)] }));
  const tests = [
    (label: string) => label === wanted,
    (label: string) => isAlike(label, wanted),
    (label: string) => letters !== '' && isAlike(wordsOnly(label), letters),
  ];
  for (const test of wanted === '' ? [] : tests) {
    const found = labelled.filter(({ labels }) => labels.some(test));
    if (found.length > 0) return found.map(({ player }) => player);
  }
  return [];
}

/** `Ann #2`, as narration tells namesakes apart. */
function byLabel(players: readonly Player[], typed: string): Player | undefined {
  const [, name = '', digits] = /^(.+)# ?(\d+)$/.exec(tidy(typed)) ?? [];
  const seated = players[Number(digits) - 1];
  return seated && byName([seated], name)[0];
}

export function findPlayer(game: Game, input: string): string {
  assertGame(game);
  const typed = parse(typedSchema, input, 'text');
  // NFKC spells № as "No".
  const [, sign, digits] = /^(#|No)? ?(\d+)\.?$/.exec(tidy(typed)) ?? [];
  const seated = game.players[Number(digits) - 1];
  if (seated && sign === '#') return seated.id;
  const found = new Set(byName(game.players, typed));
  const labelled = found.size === 0 && byLabel(game.players, typed);
  if (labelled) return labelled.id;
  if (seated) found.add(seated);
  const [first, second] = found;
  if (!first) throw new RuleError('UNKNOWN_PLAYER', `No player is called ${quote(typed)}.`, { player: typed });
  if (!second) return first.id;
  const candidates = game.players.filter((player) => found.has(player));
  const choices = candidates
    .map((player) => `#${game.players.indexOf(player) + 1} ${quote(player.name ?? player.id)}`)
    .join(', ');
  const message = `${quote(typed)} could mean ${choices}. Give the seat, with its #.`;
  throw new RuleError('AMBIGUOUS_PLAYER', message, { player: typed, candidates: candidates.map(({ id }) => id) });
}

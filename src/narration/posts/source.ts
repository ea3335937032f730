// The one place where narration reads a game, so that a post or the mail is one call. All else is given events or a view.
import { current } from '../../game/open';
import type { Entry } from '../../game/read/log';
import { entriesBetween } from '../../game/read/news';
import { wholeView } from '../../game/read/view';
import type { View } from '../../knowledge/view';
import type { EffectSet } from '../../model/effect-set';
import type { Game } from '../../model/game';
import { isRecord } from '../../model/json';
import { checkedView } from '../view';

export const gameOf = (effects: EffectSet, game: Game): Game => current(effects, game);

export const entriesOf = (effects: EffectSet, before: Game | null, after: Game): Entry[] =>
  entriesBetween(effects, before, after);

export const viewOf = (effects: EffectSet, game: Game, viewer: string | null): View => wholeView(effects, game, viewer);

/** A game stands for what a spectator knows of it. */
export function seenIn(effects: EffectSet, source: Game | View): View {
  return isRecord(source) && 'viewer' in source ? checkedView(source, effects) : viewOf(effects, source as Game, null);
}

import * as v from 'valibot';
import { isAlive } from '../../model/players';
import type { Scene } from '../../model/scene';
import { defineBuiltIn, noOptions, type WordsOf } from '../support/define';

type Here = Scene<unknown, boolean>;

/** The removals that have yet to cancel a vote. One from an older save is remembered about the table. */
function owed(scene: Here): (string | undefined)[] {
  return [undefined, ...scene.players.map(({ id }) => id)].filter((player) => scene.recall(player));
}

/** Whether tonight's shot, or the hands that are up for lifting him, would take a player out anyway. */
function wasLeaving(scene: Here, player: string): boolean {
  if (scene.teamPicks().some(({ targets }) => targets.includes(player))) return true;
  const { ballot, candidates } = scene.stage;
  const hands = scene.choices().filter(({ actor, targets }) => actor !== player && targets.length > 0);
  return !ballot && candidates?.includes(player) === true && 2 * hands.length > scene.players.filter(isAlive).length;
}

/**
 * Among a preset's effects: a removal cancels that day's vote, held or not, or at night the next day's.
 *
 * @function
 */
export const cancelVote = defineBuiltIn({
  type: 'cancel-vote',
  purpose: 'other',
  may: [],
  options: noOptions,
  memory: v.boolean(),
  places: ['table'],
  verdicts: ['cancelled'],
  onLeave(scene, { player, status }) {
    if (status === 'removed' && !wasLeaving(scene, player)) scene.remember(true, player);
  },
  onReturn(scene, player) {
    if (scene.recall(player)) scene.remember(false, player);
  },
  beforeStage(scene) {
    if (!scene.stage.ballot || owed(scene).length === 0) return undefined;
    scene.deliver({ reason: 'cancelled' });
    return 'skip';
  },
  onVerdict(scene, verdict) {
    const removals = owed(scene);
    for (const player of removals) scene.remember(false, player);
    if (removals.length === 0 || verdict.reason === 'not-held') return verdict;
    return { reason: 'cancelled', jailed: [], tied: [], counts: [] };
  },
});

export const words: WordsOf<typeof cancelVote> = {
  en: {
    card: () => 'A removal cancels that day’s vote or, at night, the next day’s, unless the player was leaving anyway.',
    verdicts: { cancelled: () => 'The vote is cancelled.' },
  },
  ru: {
    card: () => 'Удаление игрока отменяет голосование этого дня, а ночью — следующего, если только он и так не уходил.',
    verdicts: { cancelled: () => 'Голосование отменено.' },
  },
};

import * as v from 'valibot';
import { unique } from '../../model/collections';
import { isAlive } from '../../model/players';
import type { Scene } from '../../model/scene';
import { fields, flag, ids, whole } from '../../model/schemas/common';
import { sentences } from '../../model/words';
import { defineBuiltIn, optionsOf, type WordsOf } from '../support/define';

/** Options of {@link nominate}. */
export interface NominateOptions {
  /** In an instant ability: naming a nominee again changes nothing, and leaves the actor his nomination. */
  readonly freeRepeat?: boolean;
}

const memory = fields({ day: whole(1), nominees: ids });

function nomineesOf(scene: Scene<unknown, v.InferOutput<typeof memory>>): readonly string[] {
  const kept = scene.recall();
  return kept?.day === scene.phase.number ? kept.nominees : [];
}

/**
 * In an ability, puts the target on today's ballot. Among a preset's effects, holds the vote on the nominees alone, in
 * the order named, with uncast votes going to the last name. A lone nominee leaves without a vote, except on day 1.
 *
 * @function
 */
export const nominate = defineBuiltIn({
  type: 'nominate',
  purpose: 'accuse',
  may: [],
  misfit: (_, { ruleset }) =>
    ruleset.effects?.some(({ type }) => type === 'nominate') ? undefined : "It must be among the preset's effects too.",
  options: optionsOf<NominateOptions>({ freeRepeat: flag }),
  memory,
  verdicts: ['unopposed', 'not-held'],
  repeats: (scene, { target }) => scene.options.freeRepeat === true && nomineesOf(scene).includes(target),
  run(scene, { target }) {
    scene.remember({ day: scene.phase.number, nominees: unique([...nomineesOf(scene), target]) });
  },
  beforeStage(scene) {
    if (!scene.stage.ballot || !scene.stage.phase) return undefined;
    const nominees = nomineesOf(scene).filter((id) =>
      scene.players.some((player) => player.id === id && isAlive(player)),
    );
    if (nominees.length > 1) return nominees;
    const isUnopposed = nominees.length === 1 && scene.phase.number > 1;
    scene.deliver(isUnopposed ? { reason: 'unopposed', jailed: nominees } : { reason: 'not-held' });
    return 'skip';
  },
  onBallot(scene, { votes, uncast }) {
    const target = scene.stage.candidates?.findLast((id) => isAlive(scene.player(id)));
    return target === undefined ? votes : [...votes, ...uncast.map((voter) => ({ voter, target }))];
  },
});

export const words: WordsOf<typeof nominate> = {
  en: {
    card: ({ freeRepeat }, _, place) =>
      place === 'table'
        ? 'Only nominees are voted on, and uncast votes go to the last of them. A lone nominee leaves without a vote, except on day 1.'
        : sentences('Puts the target on today’s ballot.', freeRepeat && 'Naming a nominee again does not use it up.'),
    verdicts: {
      unopposed: ({ jailed, pardoned = [] }, w) =>
        `No vote is needed: the only nominee is ${w.players([...jailed, ...pardoned]) || 'let off'}.`,
      'not-held': () => 'There is no vote today.',
    },
  },
  ru: {
    card: ({ freeRepeat }, _, place) =>
      place === 'table'
        ? 'Голосуют только по выставленным; неподанные голоса достаются последнему из них. Единственный кандидат уходит без голосования, кроме первого дня.'
        : sentences(
            'Вы выставляете цель на сегодняшнее голосование.',
            freeRepeat && 'Если цель уже выставлена, ход не тратится.',
          ),
    verdicts: {
      unopposed: ({ jailed, pardoned = [] }, w) =>
        `Голосование не нужно: единственная кандидатура — ${w.players([...jailed, ...pardoned]) || 'снята'}.`,
      'not-held': () => 'Сегодня голосования не будет.',
    },
  },
};

import type { Stage } from '../model/ruleset';

export const witchStage: Stage = { id: 'witch', name: { en: "The witch's turn", ru: 'Ход ведьмы' }, phase: 'night' };

export const spareCardsStage: Stage = {
  id: 'spare-cards',
  name: { en: 'The spare cards', ru: 'Запасные карты' },
  beforeNight: true,
};

export const lastShotStage: Stage = {
  id: 'last-shot',
  name: { en: 'The last shot', ru: 'Последний выстрел' },
  holdsVictory: true,
};

/** The standard stage, for a preset that lists others before it. */
export const dayStage: Stage = { id: 'day', name: { en: 'The vote', ru: 'Голосование' }, phase: 'day', ballot: true };

export const banStage: Stage = { id: 'ban', name: { en: "The scapegoat's ban", ru: 'Выбор козла отпущения' } };

export const secondVoteStage: Stage = {
  id: 'second-vote',
  name: { en: 'The second vote', ru: 'Второе голосование' },
  ballot: true,
  afterOthers: true,
};

/** It has no phase, so only a preset that elects a sheriff holds it. */
export const candidacyStage: Stage = {
  id: 'candidacy',
  name: { en: 'Standing for sheriff', ru: 'Выдвижение в шерифы' },
};

export const electionStage: Stage = { id: 'election', name: { en: 'The election', ru: 'Выборы шерифа' } };

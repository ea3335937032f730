// The abilities that many roles have, as they are or with a change.
import { attack, block, guard, investigate, observe, protect } from '../../effects';
import { defineAbility } from '../../model/define';
import { Priority } from '../../model/priority';

export const checking = defineAbility({
  id: 'check',
  name: { en: 'Check', ru: 'Проверка' },
  priority: Priority.investigate,
  targets: { self: false },
  effects: [investigate()],
});

export const watching = defineAbility({
  id: 'watch',
  name: { en: 'Watch', ru: 'Наблюдение' },
  priority: Priority.investigate,
  targets: { self: false },
  effects: [observe({ what: 'visitors' })],
});

export const healing = defineAbility({
  id: 'heal',
  name: { en: 'Heal', ru: 'Лечение' },
  priority: Priority.protect,
  targets: { self: true },
  effects: [protect()],
});

export const guarding = defineAbility({
  id: 'guard',
  name: { en: 'Guard', ru: 'Защита' },
  priority: Priority.protect,
  targets: { self: false },
  effects: [guard({ once: true })],
});

export const blocking = defineAbility({
  id: 'block',
  name: { en: 'Block', ru: 'Блокировка' },
  priority: Priority.block,
  targets: { self: false },
  effects: [block()],
});

export const killing = defineAbility({
  id: 'kill',
  name: { en: 'Kill', ru: 'Убийство' },
  priority: Priority.attack,
  targets: { self: false },
  effects: [attack()],
});

/** The shot of a player who has just left. His role calls the stage `last-shot`, and has a tag of that name. */
export const lastShot = defineAbility({
  ...killing,
  name: { en: 'Last shot', ru: 'Последний выстрел' },
  stage: 'last-shot',
  public: true,
  pierces: true,
});

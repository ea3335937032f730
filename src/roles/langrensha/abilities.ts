import { eliminate, endDay, hold, revoke, to, when } from '../../effects';
import { defineAbility } from '../../model/define';
import { Priority } from '../../model/priority';
import { teamShot } from '../common/team-shot';

export const hunting = defineAbility({ ...teamShot, name: { en: 'Hunt', ru: 'Охота' }, targets: { self: true } });

export const exploding = defineAbility({
  id: 'explode',
  name: { en: 'Explode', ru: 'Самоподрыв' },
  stage: 'day',
  alsoIn: ['candidacy', 'election', 'runoff'],
  priority: Priority.attack,
  targets: 'self',
  instant: true,
  public: true,
  optional: true,
  effects: [to('actor', [eliminate({ kind: 'explosion' })]), endDay()],
});

export const getsShot = when('left', { if: { status: ['dead', 'jailed'] } }, [hold({ stage: 'last-shot' })]);

/** The stage is still held, so that it shows no hunter, but these deaths take the shot out of it. */
export const losesShot = when('left', { if: { kind: ['poison', 'explosion', 'duel'] } }, [
  revoke({ abilities: ['kill'] }),
]);

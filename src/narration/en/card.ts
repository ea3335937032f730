import { NIGHT_STAGE } from '../../model/ruleset';
import type { AbilityLines, CardLines } from '../catalogue';
import { sentences } from '../grammar';
import { aimOf, teamPickOf } from '../phrases';
import { timeOf } from '../words';

export const card: CardLines = {
  side(faction, w) {
    const { kind, solo, acquainted } = faction;
    const hostileGoal =
      w.rules.victory === 'parity'
        ? `${solo ? 'you make up' : 'your side makes up'} at least half of the living, with no other hostile side left`
        : `no townsperson and no other hostile side is left`;
    return sentences(
      `Side: ${w.name(faction)}.`,
      solo && 'You play for yourself.',
      acquainted && 'You know your teammates.',
      kind !== 'neutral' && `You win when ${kind === 'town' ? 'no hostile side is left' : hostileGoal}.`,
    );
  },
  noAbilities: () => 'You have no special ability: your weapon is your vote.',
  heir: (role, w) =>
    `When no ${w.role(role)} is left in play, you take that role. Of several heirs, the first by seat does.`,
  circle: () => 'You know the others of your circle, and they know you.',
};

export const ability: AbilityLines = {
  stage: ({ stage }, w) => (stage === NIGHT_STAGE ? 'at night' : stage === 'day' ? 'by day' : w.stage(stage)),
  targets({ targets }, w) {
    if (targets === 'self') return '';
    const { count, min, self, allies, repeat, marked } = aimOf(targets);
    const whom = w.count(count, { one: 'one player', other: min < count ? `${min} to # players` : '# players' });
    const barred = [!self && 'yourself', !allies && 'a teammate'].filter((each) => each !== false);
    return sentences(
      `Pick ${whom}${barred.length > 0 ? `, not ${w.either(barred)}` : ''}.`,
      self && 'You may pick yourself.',
      !repeat && 'Never the same player twice running.',
      marked === 'forewarn'
        ? 'The target must be tonight’s victim.'
        : marked !== undefined && 'The target must bear your mark.',
    );
  },
  affects: ({ affects }) => (affects === 'other-factions' ? 'It does nothing to others of your side.' : ''),
  team({ id, team }, w) {
    const byLeader = team === 'leader' ? 'your pick decides' : 'a leader’s pick decides, or else the most-named';
    const how = {
      leader: byLeader,
      'most-named': 'the most-named player is picked',
      unanimous: 'all of you must name the same player',
    }[teamPickOf(id, w)];
    return `It is one action for the whole team: ${how}.`;
  },
  uses: ({ uses }) => `Only ${['once', 'twice'][uses - 1] ?? `${uses} times`} a game.`,
  rounds(subject, w) {
    const { from = 1, to, parity } = subject.rounds;
    const unit = { night: 'night', day: 'day', called: 'round' }[timeOf(subject, w)];
    const span = to === undefined ? `From ${unit} ${from} on.` : `Only on ${unit}s ${from} to ${to}.`;
    return sentences(
      parity && `Only on ${parity} ${unit}s.`,
      from === to ? `Only on ${unit} ${to}.` : (from > 1 || to !== undefined) && span,
    );
  },
  compulsory: () => 'You cannot pass: if you are silent, a lot picks for you.',
  optional: () => 'The game does not wait for it.',
  instant: ({ uses }) => `It takes effect at once${uses === 1 ? '' : ', and can be used once a day'}.`,
  public: () => 'Everybody sees you use it.',
  unblockable: () => 'It cannot be blocked.',
  unseen: () => 'Trackers, watchers and witnesses do not see it.',
  pierces: ({ team }) => `${team ? 'When you carry it out, it' : 'It'} passes guards, heals and armour.`,
};

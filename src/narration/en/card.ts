import { type Faction, NIGHT_STAGE, targetingOf } from '../../model/ruleset';
import type { AbilityLines, CardLines, Narrating } from '../catalogue';
import { sentences } from '../../model/words';
import { byId } from '../../model/collections';
import { endsDay, hasOwnGoal, rivalsOf, teamPickOf, timeOf, victoriesOf } from '../phrases';

/** How a side wins, with the words for its size and for its winning. */
export function goalOf(faction: Faction, makesUp: string, wins: string, w: Narrating): string {
  const { terms: own, only } = victoriesOf(faction, w);
  const hostileGoal =
    w.rules.victory === 'parity'
      ? `${makesUp} at least half of the living, with no other hostile side left`
      : `no townsperson and no other hostile side is left`;
  const isUsual = faction.kind !== 'neutral' && !only;
  const usual = faction.kind === 'town' ? 'no hostile side is left' : hostileGoal;
  return sentences(
    ...own.map((spec) => w.effect(spec, 'table')),
    isUsual && `${wins}${own.length > 0 ? ', too,' : ''} when ${usual}.`,
  );
}

export const card: CardLines = {
  side(faction, w, role) {
    const { solo } = faction;
    const acquainted = faction.acquainted && (role.knowsAllies !== false || role.faction !== faction.id);
    return sentences(
      `Side: ${w.name(faction)}.`,
      solo && 'You play for yourself.',
      acquainted && 'You know your teammates.',
      faction.carrier && `Your ${faction.carrier} member carries out the team’s actions.`,
      faction.heir && `Your ${faction.heir} member inherits first.`,
      !hasOwnGoal(role, w) && goalOf(faction, solo ? 'you make up' : 'your side makes up', 'You win', w),
    );
  },
  noAbilities: () => 'You have no special ability: your weapon is your vote.',
  heir: (role, w) =>
    `When no ${w.role(role)} is left in play, you take that role. Of several equal heirs, the first by seat does.`,
  circle: (group, w) =>
    ({
      roles: 'You know the others of your circle, and they know you.',
      names: `You know who else is in your group (${w.group(group)}), but not their roles.`,
      nothing: `You are in a group (${w.group(group)}).`,
    })[byId(w.ruleset.groups ?? [], group)?.learns ?? 'roles'],
  standing: ({ knowsAllies, knownToAllies, countsAs, rank, multitasking, spares, abilities = [] }, w) =>
    sentences(
      spares && 'You are shown your spare cards, which nobody was dealt.',
      spares?.mustTakeHostile && 'If all of them are hostile, you must take one.',
      Boolean(rank) &&
        `Your rank is ${String(rank)}: a higher rank inherits first, and carries out the team’s actions.`,
      knowsAllies === false && 'You do not know your teammates.',
      knownToAllies === false && 'Your teammates do not know you.',
      countsAs !== undefined && `When the sides are counted, you count as ${w.faction(countsAs)}.`,
      abilities.filter((each) => timeOf(each, w) === 'night').length > 1 &&
        !(multitasking ?? w.rules.multitasking) &&
        'You use only one ability a night.',
    ),
};

const UNITS = { night: 'night', day: 'day', called: 'round' };

const times = (count: number) => ['once', 'twice'][count - 1] ?? `${count} times`;

const roundsLine: AbilityLines['rounds'] = (subject, w) => {
  const { from = 1, to, parity } = subject.rounds;
  const unit = UNITS[timeOf(subject, w)];
  const span = to === undefined ? `From ${unit} ${from} on.` : `Only on ${unit}s ${from} to ${to}.`;
  return sentences(
    parity && `Only on ${parity} ${unit}s.`,
    from === to ? `Only on ${unit} ${to}.` : (from > 1 || to !== undefined) && span,
  );
};

export const ability: AbilityLines = {
  stage: ({ stage }, w) => (stage === NIGHT_STAGE ? 'at night' : stage === 'day' ? 'by day' : w.stage(stage)),
  targets(subject, w) {
    const { targets } = subject;
    if (targets === 'self') return '';
    const { count, min, self, allies, repeat, marked, unmarked, strangers, out, listed, selfLimit } = targetingOf({
      targets,
    });
    const whom = w.count(count, { one: 'one player', other: min < count ? `${min} to # players` : '# players' });
    const barred = [!self && 'yourself', !allies && 'a teammate'].filter((each) => each !== false);
    return sentences(
      `Pick ${whom}${barred.length > 0 ? `, not ${w.either(barred)}` : ''}.`,
      self && 'You may pick yourself.',
      selfLimit?.uses !== undefined && `Yourself only ${times(selfLimit.uses)} a game.`,
      selfLimit?.rounds && `As for yourself: ${roundsLine({ ...subject, rounds: selfLimit.rounds }, w).toLowerCase()}`,
      !strangers && 'The target must be a teammate.',
      out === 'only' ? 'The target must be out of the game.' : out && 'You may pick one who is out.',
      targets.victim === false && 'Not your team’s victim.',
      listed && 'The target must be on the ballot.',
      unmarked !== undefined && 'Not one who bears your mark already.',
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
      vote: 'the most-named player is picked, and a pass is a vote for no victim',
      unanimous: 'all of you must name the same player',
    }[teamPickOf(id, w)];
    return `It is one action for the whole team: ${how}.`;
  },
  appoints: ({ appoints }) =>
    appoints === 'heir'
      ? 'That player is first among your team’s heirs.'
      : 'That player carries out this round’s team actions.',
  whenOut: ({ whenOut }) =>
    whenOut === 'only' ? 'Only once you are out of the game.' : 'You keep it when you are out of the game.',
  uses: ({ uses }) => `Only ${times(uses)} a game.`,
  rounds: roundsLine,
  cooldown: (subject, w) =>
    `After a use, it rests for ${w.count(subject.cooldown, { one: `one ${UNITS[timeOf(subject, w)]}`, other: `# ${UNITS[timeOf(subject, w)]}s` })}.`,
  oneOf: (subject, w) =>
    `Not together with ${w.either(rivalsOf(subject, w).map((name) => `“${name}”`)) || 'another of its kind'}.`,
  alsoIn: ({ alsoIn }, w) => `Also in: ${w.list(alsoIn.map(w.stage))}.`,
  argument: ({ argument: { kind, options, spare } }, w) =>
    spare
      ? 'Name one of your spare cards that you have not played.'
      : kind === 'text'
        ? 'Add a text.'
        : `Say ${options ? w.either(options.map((each) => `“${kind === 'role' ? w.role(each.id) : w.name(each)}”`)) : 'a role'} as well.`,
  compulsory: () => 'You cannot pass: if you are silent, a lot picks for you.',
  optional: () => 'The game does not wait for it.',
  instant: ({ uses, effects }, w) =>
    `It takes effect at once${uses === 1 || endsDay(effects, w) ? '' : ', and can be used once a day'}.`,
  public: () => 'Everybody sees you use it.',
  unblockable: () => 'It cannot be blocked.',
  unseen: () => 'Trackers, watchers and witnesses do not see it.',
  pierces: ({ team }) => `${team ? 'When you carry it out, it' : 'It'} passes guards, heals and armour.`,
};

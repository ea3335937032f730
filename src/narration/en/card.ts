import { times } from '../../effects/language/english';
import { tagName } from '../../effects/language/naming';
import { type Faction, NIGHT_STAGE, type Rounds, targetingOf } from '../../model/ruleset';
import type { AbilityLines, CardLines, Narrating } from '../catalogue';
import { type Said, sentences } from '../../model/words';
import { byId } from '../../model/collections';
import { tidied } from '../grammar';
import {
  endsDay,
  hasOwnGoal,
  knownBy,
  lineFor,
  rivalsOf,
  teamPickOf,
  timeOf,
  victoriesOf,
  withRules,
} from '../phrases';

/** A side's opening line, with how the side wins. */
export function goalOf(opening: string, faction: Faction, [size, wins]: readonly [string, string], w: Narrating): Said {
  const { terms, only } = victoriesOf(faction, w);
  const parity = faction.solo ? 'at most two players are left' : `${size} at least half of the living`;
  const hostileGoal =
    w.rules.victory === 'parity'
      ? `${parity}, with no other hostile side ${faction.solo ? 'among them' : 'left'}`
      : 'no townsperson and no other hostile side is left';
  const usual = `${wins}${terms.length > 0 ? ', too,' : ''} when ${faction.kind === 'town' ? 'no hostile side is left' : hostileGoal}.`;
  const rules = terms.map((spec) => w.outline(spec, 'table'));
  return withRules(opening, rules, faction.kind !== 'neutral' && !only ? usual : '');
}

const TALKS = {
  'first-night': 'open only on the first night',
  day: 'open only by day',
  always: 'always open',
  never: 'closed',
};

export const card: CardLines = {
  side(faction, w, role) {
    const { solo, talks = 'night', carrier, heir } = faction;
    const acquainted = faction.acquainted && (role.knowsAllies !== false || role.faction !== faction.id);
    const opening = sentences(
      `Side: ${w.name(faction)}.`,
      solo && 'You play for yourself.',
      acquainted && 'You know your teammates.',
      faction.kind === 'hostile' && (hasOwnGoal(role, w) || victoriesOf(faction, w).only) && 'It is a hostile side.',
      faction.acquainted && talks !== 'night' && `The team’s chat is ${TALKS[talks]}.`,
      carrier && `Among equals in rank, the team’s ${carrier} member carries out its actions.`,
      heir && `Among equals in rank, the team’s ${heir} member inherits first.`,
    );
    return hasOwnGoal(role, w) ? opening : goalOf(opening, faction, ['your side makes up', 'You win'], w);
  },
  noAbilities: () => 'You have no special ability: your weapon is your vote.',
  heir: (role, w) =>
    `When no ${w.role(role)} is left in play, you take that role. Of several equal heirs, the first by seat does.`,
  circle: (group, w) =>
    ({
      roles: `You know the others of your circle (${w.group(group)}), and they know you.`,
      names: `You know who else is in your group (${w.group(group)}), but not their roles.`,
      nothing: `You are in a group (${w.group(group)}).`,
    })[byId(w.ruleset.groups ?? [], group)?.learns ?? 'roles'],
  standing(role, w) {
    const { knowsAllies, knownToAllies, countsAs, rank = 0, multitasking, spares, abilities = [] } = role;
    const { tags, like } = knownBy(role, w);
    const cards = w.ruleset.roles.filter(({ id }) => spares?.roles.includes(id)).map(w.name);
    return sentences(
      spares &&
        `You are shown ${w.count(spares.count, { one: 'one spare card', other: '# spare cards' })} that nobody was dealt.`,
      cards.length > 0 && `A spare card may be ${w.either(cards)}.`,
      spares?.mustTakeHostile && 'If all of them are hostile, you must take one.',
      rank !== 0 && `Your rank is ${rank}. The highest in rank carries out the team’s actions, and inherits first.`,
      knowsAllies === false && 'You do not know your teammates.',
      knownToAllies === false && 'Your teammates do not know you.',
      countsAs !== undefined && `When the sides are counted, you count as ${w.faction(countsAs)}.`,
      like !== undefined && `You count as a kind of ${w.role(like)}.`,
      tags.length > 0 && `You are marked ${w.list(tags.map((tag) => `“${tagName(tag, w)}”`))}.`,
      abilities.filter((each) => timeOf(each, w) === 'night').length > 1 &&
        !(multitasking ?? w.rules.multitasking) &&
        'You use only one ability a night.',
    );
  },
};

const UNITS = { night: 'night', day: 'day', called: 'round' };

/** The rounds as they follow "only". */
function within({ from = 1, to, parity }: Rounds, unit: string): string {
  const on = unit === 'round' ? 'in' : 'on';
  const span =
    to === undefined
      ? from > 1 && `from ${unit} ${from} on`
      : `${on} ${from === to ? `${unit} ${to}` : `${unit}s ${from} to ${to}`}`;
  return [parity && `${on} ${parity} ${unit}s`, span].filter(Boolean).join(', ');
}

const bearer = (effect: string, w: Narrating) =>
  lineFor(effect, w.catalogue.marks)?.() ?? `a player who bears your mark “${tidied(effect)}”`;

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
    const limits = w.list(
      [
        selfLimit?.uses ? `${times(selfLimit.uses)} a game` : [],
        within(selfLimit?.rounds ?? {}, UNITS[timeOf(subject, w)]) || [],
      ].flat(),
    );
    return sentences(
      `Pick ${whom}${barred.length > 0 ? `, not ${w.either(barred)}` : ''}.`,
      self && `You may pick yourself${limits && `, but only ${limits}`}.`,
      !strangers && 'The target must be a teammate.',
      out === 'only' ? 'The target must be out of the game.' : out && 'You may pick one who is out.',
      targets.victim === false && 'Not your team’s victim.',
      listed && 'The target must be on the ballot.',
      unmarked !== undefined && `Not ${bearer(unmarked, w)}.`,
      !repeat && 'Never the same player twice running.',
      marked !== undefined && `The target must be ${bearer(marked, w)}.`,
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
      ? 'The teammate whom you pick becomes first in line to inherit.'
      : 'The teammate whom you pick carries out the team’s actions this round.',
  whenOut: ({ whenOut }) =>
    whenOut === 'only' ? 'Only once you are out of the game.' : 'You keep it when you are out of the game.',
  uses: ({ uses }) => `Only ${times(uses)} a game.`,
  rounds(subject, w) {
    const rounds = within(subject.rounds, UNITS[timeOf(subject, w)]);
    return rounds && `Only ${rounds}.`;
  },
  cooldown: (subject, w) =>
    `After a use, it rests for ${w.count(subject.cooldown, { one: `one ${UNITS[timeOf(subject, w)]}`, other: `# ${UNITS[timeOf(subject, w)]}s` })}.`,
  oneOf: (subject, w) =>
    `Not together with ${w.either(rivalsOf(subject, w).map((name) => `“${name}”`)) || 'another of its kind'}.`,
  alsoIn: ({ alsoIn }, w) => `Also in: ${w.list(alsoIn.map(w.stage))}.`,
  argument({ argument: { kind, options, spare, default: usual } }, w) {
    const name = (id: string) =>
      `“${kind === 'role' ? w.role(id) : kind === 'text' ? id : w.name(byId(options ?? [], id) ?? { id })}”`;
    return sentences(
      spare
        ? 'Name one of your spare cards that you have not played.'
        : kind === 'text'
          ? 'Add a text.'
          : `Also choose ${kind === 'role' ? 'a role' : 'an option'}${options ? `: ${w.either(options.map(({ id }) => name(id)))}` : ''}.`,
      usual && `The default is ${name(usual)}.`,
    );
  },
  compulsory: () => 'You cannot pass: if you are silent, a lot picks for you.',
  optional: () => 'The game does not wait for it.',
  instant: ({ uses, effects }, w) =>
    `It takes effect at once${uses === 1 || endsDay(effects, w) ? '' : ', and can be used once a day'}.`,
  public: () => 'Everybody sees you use it.',
  unblockable: () => 'It cannot be blocked.',
  unseen: () => 'Trackers, watchers and witnesses do not see it.',
  pierces: ({ team }) => `${team ? 'When you carry it out, it' : 'It'} passes guards, heals and armour.`,
};

import type { Action } from '../../model/play';
import { VOTE } from '../../model/ruleset';
import { sentences, type Words } from '../../model/words';
import type { PostLines } from '../catalogue';
import { leftUnsaid } from '../happenings';
import { abilityOf } from '../phrases';
import { abilitiesOfRole, hasNominees, lineupText, votesFor } from '../posts/phrases';
import { roleListText } from '../posts/role-list';
import { sampleOrder } from '../reading/samples';
import { goalOf } from './card';
import { deed } from './deeds';
import { weighed } from './weights';

export const choice = (action: Action, form: 'you' | 'plain', w: Words) =>
  deed(action, form, w) + leftUnsaid(action, abilityOf(action.ability, undefined, w), w);

const counted = (title: string, players: readonly string[], w: Words) =>
  players.length > 0 ? `${title} (${players.length}): ${players.map(w.player).join(', ')}` : '';

const rules: PostLines['rules'] = (_, w) => {
  const { firstPhase, nights, peacefulFirstNight, reveal, summary, lastWords, wills, whispers = 'none' } = w.rules;
  const { majority, ties, voteNobody, secretBallot, lockedVotes } = w.rules;
  const { town, jail, jailed } = w.voice;
  const winner = {
    none: `Whoever has the most votes is ${jailed}.`,
    required: `It takes the votes of more than half of the living to ${jail} a player.`,
    'ends-day': `A player is ${jailed} as soon as more than half of the living vote for them, which ends the day.`,
  }[majority];
  const tie = {
    lot: 'is settled by lot',
    nobody: 'spares everybody',
    runoff: 'is voted again',
    first: 'falls on whoever reached that count first',
    all: `has all of the tied ${jailed}`,
  }[ties];
  return [
    'Rules',
    [
      nights ? `The game opens with a ${firstPhase}.` : 'There are no nights: one day follows another.',
      nights && peacefulFirstNight ? 'Nobody can be killed on the first night.' : '',
      sentences(
        `By day ${town} votes${secretBallot ? ' in secret' : ''}.`,
        secretBallot === 'until-close' && 'The votes are shown when the ballot closes.',
        winner,
        majority === 'none' && `A tie ${tie}.`,
      ),
      sentences(
        voteNobody && `You may vote to ${jail} nobody.`,
        lockedVotes ? 'A vote cannot be changed.' : 'You may change your vote until the count.',
      ),
      `When a player leaves, ${{ role: 'their role is', faction: 'only their side is', none: 'nothing about them is' }[reveal]} revealed.`,
      lastWords ? `A player who is killed or ${jailed} has last words.` : '',
      whispers === 'none'
        ? ''
        : `By day you may whisper to other players. ${whispers === 'secret' ? 'Nobody else knows of it.' : 'Everybody sees who whispers to whom.'}`,
      wills
        ? `You may write a will. It is read out if you are killed or ${jailed}, unless somebody conceals your role.`
        : '',
      summary === 'deaths'
        ? ''
        : `Each morning tells which roles acted${summary === 'targets' ? ', and on whom' : ''}.`,
    ],
  ];
};

const voteCount: PostLines['voteCount'] = ({ phase, votes, abstaining, notVoting, voiceless, living, majority }, w) => {
  const needed =
    w.rules.majority === 'none'
      ? `With ${living} alive, ${majority} votes are a majority. Short of that, the most votes decide.`
      : `With ${living} alive, it takes ${majority} votes to ${w.voice.jail} a player.`;
  return [
    `Vote count: ${w.phase(phase)}`,
    votes?.map(({ target, ...count }) => votesFor(target === null ? 'Nobody' : w.player(target), count, w)) ??
      'The ballot is secret.',
    sentences(...(votes ?? []).flatMap(({ weights = [] }) => weights.map((weight) => weighed(weight, w)))),
    votes?.length === 0 ? 'There are no votes yet.' : '',
    counted('Abstaining', abstaining, w),
    counted('Not voting', notVoting, w),
    counted('Without a vote today', voiceless, w),
    sentences(needed, hasNominees(w) && 'Uncast votes go to the last nominee.'),
  ];
};

export const posts: PostLines = {
  welcome: (players, w) => [
    w.name(w.ruleset),
    `Playing (${players.length}):`,
    ...players.map((id, seat) => `${seat + 1}. ${w.player(id)}`),
  ],
  side: ({ faction, roles }, w) => [
    w.name(faction),
    ...[
      goalOf(
        sentences(faction.acquainted && 'They know each other.', faction.solo && 'Each plays alone.'),
        faction,
        ['they make up', faction.solo ? 'One wins' : 'They win'],
        w,
      ),
    ].flat(),
    roles.map(({ role, count }) => {
      const abilities = abilitiesOfRole(role, w).join(', ').toLowerCase();
      return `${w.role(role)}${count && count > 1 ? ` × ${count}` : ''}${abilities && `: ${abilities}`}`;
    }),
  ],
  lineups: (lineups, w) => ['Possible lineups', lineups.map((each) => lineupText(each, w))],
  roleList: (draw, w) =>
    roleListText(draw, w, {
      title: 'Role list',
      anyRole: 'any role',
      noRole: 'no role',
      byCount: 'some of',
      filler: 'Everybody else',
      unique: 'At most one of each',
      sides: { town: 'town', hostile: 'hostile', neutral: 'neutral' },
      categories: {},
    }),
  rules,
  howToPlay: (_, w) => [
    'How to play',
    `Write an order on a line of its own, or in bold: “${sampleOrder({ id: VOTE, targets: {} }, w)}”, “unvote”, “pass”. Nothing counts in a quotation or a strike-through.`,
    w.rules.nights ? 'Send night actions to the host in private. Your role message says how to word them.' : '',
  ],
  yourRole: (role, w) => `Your role: ${w.role(role)}`,
  handover: () => 'What your seat has learned so far',
  howToAct: (samples, w) => `To act, write ${w.either(samples.map((sample) => `“${sample}”`))}.`,
  voteCount,
  openBallot: ({ id, candidates }, w) => [
    w.stage(id),
    candidates ? `On the ballot: ${w.players(candidates)}.` : '',
    'Voting is under way. The votes are counted when it closes.',
  ],
  noVote: () => 'No vote is being held.',
  living: (players, w) => [
    `Alive (${players.length})`,
    ...players.map(
      ({ id, role, faction }) =>
        `${w.seat(id) ?? ''}. ${w.player(id)}${role ? `: ${w.identity({ role, faction })}` : ''}`,
    ),
  ],
  gone: (players, w) => [
    `Gone (${players.length})`,
    players.map(({ id, role, faction, status, phase }) => {
      const card = role ? w.identity({ role, faction }) : faction && w.faction(faction);
      const how = { dead: 'died', jailed: w.voice.jailed, removed: 'removed', alive: '' }[status];
      return `${w.player(id)}${card ? `, ${card}` : ''}: ${how}${phase ? ` on ${w.phase(phase).toLowerCase()}` : ''}`;
    }),
  ],
  cast: (cards, w) => [
    `The whole story: ${w.name(w.ruleset)}`,
    cards.map((each) => `${w.player(each.player)}: ${w.identity(each)}`),
  ],
  aside: ({ to, text }, w) => `To ${w.players(to)}, in private: ${text}`,
  chosen: (action, w) => `${w.player(action.actor)} chooses to ${choice(action, 'plain', w)}.`,
  noted: (action, w) =>
    action.targets.length > 0
      ? `Noted: you will ${choice(action, 'you', w)}.`
      : `Noted: you pass “${w.ability(action.ability)}”.`,
  overruled: (leaders, w) =>
    `${w.player(leaders.actor)} decides, and has chosen to ${choice(leaders, 'plain', w)}. Your pick counts only if that is withdrawn.`,
  withdrawn: ({ ability }, w) => `Your choice for “${w.ability(ability)}” is withdrawn.`,
  proposed: (action, w) =>
    `${w.player(action.actor)} ${action.targets.length > 0 ? `wants to ${choice(action, 'plain', w)}` : 'names nobody'}.`,
  retracted: ({ actor }, w) => `${w.player(actor)} takes back ${w.agree(actor, 'his', 'her', 'their')} pick.`,
};

import type { GameEvent } from '../../effects/events';
import { englishCounts } from '../../effects/support/votes';
import { isolated } from '../../knowledge/names';
import type { Verdict, VERDICTS } from '../../model/events';
import type { Claim, Speech } from '../../model/play';
import { statesFact } from '../../model/schemas/speech';
import { VOTE } from '../../model/ruleset';
import { capital, sentences, type Words } from '../../model/words';
import type { CoreEventLines, Narrating, Terms } from '../catalogue';
import { tidied } from '../grammar';
import { deedsOfNight, goesWithoutSaying, kinOf, leftUnsaid } from '../happenings';
import { lacksItsChoice, lineFor, notice } from '../phrases';
import { deed } from './deeds';
import { VOICES } from './voices';
import { weighed } from './weights';

/** The names that take no article. */
const PROPER = /^(?:Santa|Rudolph|Cupid|The .*)$/;

export const terms: Terms = {
  phase: ({ kind, number }) => ({ night: `Night ${number}`, day: `Day ${number}`, over: 'Game over' })[kind],
  vote: () => 'Vote',
  night: () => 'Night',
  day: () => 'Day',
  runoff: () => 'Run-off',
  nobodyDied: () => 'Nobody died.',
  above: () => '(See above.)',
  deeper: () => '(The chain goes on.)',
  notTaken: (text) => `“${text}” was not counted.`,
  voice: (id) => VOICES[id],
  declined: ({ name }) => name,
  undeclined: (name) => name,
  asRole: (role) => (PROPER.test(role) ? role : `${/^(?!Uni|One)[AEIOU]|^Hon/i.test(role) ? 'an' : 'a'} ${role}`),
  cast: (player, role) => `${player} (${role})`,
};

export function verdict(subject: Verdict, w: Narrating): string {
  const { reason, jailed, pardoned = [], tied, counts, weights = [] } = subject;
  const chosen = w.players([...jailed, ...pardoned]);
  const tie = tied.length > 1 ? `A tie between ${w.players(tied)}` : `A tie between ${w.players(tied)} and “nobody”`;
  const { voice } = w;
  const town = capital(voice.town);
  const sentence = chosen && (pardoned.length > 0 ? `${town} has chosen ${chosen}.` : voice.sentence(jailed, w));
  const results = {
    'most-votes': sentence,
    lot: sentences(`${tie}. The lot falls on ${chosen || '“nobody”'}.`, sentence),
    first: `${tie}, and ${chosen ? `${chosen} reached that count first. ${sentence}` : `“nobody” reached that count first.`}`,
    'all-tied': `${tie}. ${sentence}`,
    tie: `${tie}: nobody is ${voice.jailed}.`,
    runoff: `${tie}: ${voice.town} votes again.`,
    deadlock: `${tie} again: the run-off has settled nothing.`,
    'no-votes': `No votes were cast, so nobody is ${voice.jailed}.`,
    'no-majority': `There is no majority, so nobody is ${voice.jailed}.`,
    nobody: `${town} has chosen to ${voice.jail} nobody.`,
    host: `The host declares the result. ${sentence || `Nobody is ${voice.jailed}.`}`,
  } satisfies Record<(typeof VERDICTS)[number], string>;
  const result = lineFor(reason, results);
  const known = weights.map((weight) => weighed(weight, w));
  const pardon = pardoned.length > 0 && `${w.players(pardoned)} ${pardoned.length > 1 ? 'are' : 'is'} pardoned.`;
  if (result === undefined)
    return sentences(...known, lineFor(reason, w.catalogue.verdicts)?.(subject, w) ?? `${tidied(reason)}.`, pardon);
  return sentences(
    ...known,
    englishCounts(counts, w),
    lacksItsChoice(reason, chosen) ? `Nobody is ${voice.jailed}.` : result,
    pardon,
  );
}

export function voted({ actor, target }: GameEvent<'voted'>, w: Words): string {
  if (target !== null) return `${w.player(actor)} votes for ${w.player(target)}.`;
  return `${w.player(actor)} ${w.rules.voteNobody ? `votes to ${w.voice.jail} nobody` : 'abstains'}.`;
}

function claimed({ player, role, faction, hostile, ability, night, opinion }: Claim, w: Words): string {
  const card = role === undefined ? faction && w.faction(faction) : w.identity({ role, faction });
  const facts = [card, hostile !== undefined && (hostile ? 'hostile' : 'not hostile')].filter(Boolean).join(', ');
  const source = [ability && `“${w.ability(ability)}”`, night && `night ${night}`].filter(Boolean).join(', ');
  return `${opinion ? 'Opinion' : 'Claim'}: ${w.player(player)}${facts && ` is ${facts}`}${source && ` (${source})`}.`;
}

function intended({ player, vote }: Claim, actor: string, w: Words): string {
  return `${vote ? 'Means' : 'Does not mean'} to vote for ${player === actor ? w.agree(actor, 'himself', 'herself', 'themselves') : w.player(player)}.`;
}

/** Somebody's words and claims, after the words that bring them in. */
function quoted(lead: string, { actor, text, claims = [] }: Speech, w: Words) {
  return [
    `${lead}:${text ? ` “${isolated(text)}”` : ''}`,
    claims.flatMap((claim) => [
      ...(statesFact(claim) ? [claimed(claim, w)] : []),
      ...(claim.vote === undefined ? [] : [intended(claim, actor, w)]),
    ]),
  ];
}

const whispers = (actor: string, listeners: readonly string[], w: Words) =>
  `${w.player(actor)} whispers to ${w.players(listeners)}`;

function said({ channel, listeners, ...speech }: GameEvent<'said'>, w: Words) {
  const { actor } = speech;
  if (listeners) return quoted(whispers(actor, listeners, w), speech, w);
  if (channel?.kind === 'will') return quoted(`${w.player(actor)} writes a will`, speech, w);
  const chat = channel && (channel.kind === 'faction' ? w.faction : w.group)(channel.group);
  return quoted(`${w.player(actor)} says${chat ? ` in private (${chat})` : ''}`, speech, w);
}

/** What a player who has left is shown to have been. */
function shown({ player, role, faction }: GameEvent<'eliminated'>, w: Narrating): string | undefined {
  const was = w.agree(
    player,
    'He was',
    'She was',
    goesWithoutSaying(player, w) ? `${w.player(player)} was` : 'They were',
  );
  if (role === undefined) return faction && `${was} on the ${w.faction(faction)} side.`;
  const side = faction === undefined || w.faction(faction) === w.role(role) ? '' : ` (${w.faction(faction)})`;
  return `${was} ${w.asRole(role) ?? ''}${side}.`;
}

function eliminated(event: GameEvent<'eliminated'>, w: Narrating): string {
  const { player, status, role = '' } = event;
  const [card, bond] = [shown(event, w), kinOf(event, w)];
  return sentences(
    !goesWithoutSaying(player, w) && w.voice.left[status](player, w),
    card,
    bond &&
      (bond.kin
        ? `${w.player(bond.kin)}, as kin, goes along.`
        : `When ${w.asRole(role) ?? ''} goes, the chosen kin goes too.`),
  );
}

export function winnersAre(winners: readonly string[], w: Words): string {
  return winners.length > 0 ? `${winners.length > 1 ? 'Winners' : 'Winner'}: ${w.players(winners)}.` : '';
}

export const events: CoreEventLines = {
  phase({ phase, stage: { id, actors, barred, candidates } }, w) {
    const isWhole = w.stage(id) === (phase.kind === 'day' ? terms.day() : terms.night());
    return [
      isWhole ? w.phase(phase) : `${w.phase(phase)}: ${w.stage(id)}`,
      actors ? `To act: ${w.players(actors)}.` : '',
      candidates ? `On the ballot: ${w.players(candidates)}.` : '',
      barred ? `Sitting out: ${w.players(barred)}.` : '',
    ];
  },
  dealt: (event, w) => `Your role: ${w.identity(event)}.`,
  became: (event, w) => `From now on you play as ${w.identity(event)}.`,
  spares: ({ roles }, w) => `Your spare cards: ${w.list(roles.map(w.role))}.`,
  allies: ({ group, kind, members }, w) => [
    kind === 'faction' ? `Your team (${w.faction(group)}):` : 'Your circle:',
    members.map(({ player, role }) => `${w.player(player)}: ${w.role(role)}`),
  ],
  grouped: ({ group, players }, w) =>
    `Your group (${w.group(group)}): ${w.players(players)}. You are not told each other’s roles.`,
  'no-result': ({ ability }, w) => `“${w.ability(ability)}” gave no result.`,
  voted,
  said,
  whispered: ({ actor, listeners }, w) => `${whispers(actor, listeners, w)}.`,
  overheard: ({ channel, text, claims }, w) =>
    quoted(
      `Somebody says in private (${(channel.kind === 'faction' ? w.faction : w.group)(channel.group)})`,
      { actor: '', text, claims },
      w,
    ),
  will: ({ player: actor, text, claims }, w) => quoted(`${w.player(actor)} left a will`, { actor, text, claims }, w),
  unvoted: ({ actor }, w) => `${w.player(actor)} takes back ${w.agree(actor, 'his', 'her', 'their')} vote.`,
  lapsed: ({ ability }, w) =>
    `Your ${ability === VOTE ? 'vote' : `choice for “${w.ability(ability)}”`} no longer stands.`,
  spent: ({ ability, target }, w) => `Your team chose to ${deed({ ability, targets: [target] }, 'plain', w)}.`,
  used(event, w) {
    const argument = leftUnsaid(event, w.used(event.ability, event.openly), w);
    if (!event.openly) return `You chose to ${deed(event, 'you', w)}${argument}.`;
    return `${w.player(event.actor)} ${deed(event, 'present', w)}${argument}.`;
  },
  summary(event, w) {
    const { morning } = w.voice;
    if (event.acted.length === 0) return [morning, w.rules.summary === 'deaths' ? '' : 'Nobody was out last night.'];
    const lines = deedsOfNight(event, w).map(({ actor, ability, targets }) => {
      const who = PROPER.test(actor) ? actor : `The ${actor}`;
      if (ability) return `${who} ${deed({ ability: ability.id, targets }, 'past', w)}.`;
      return targets ? `${who} visited ${w.players(targets)}.` : `${who} went out.`;
    });
    return [morning, lines];
  },
  verdict,
  eliminated,
  revealed: (event, w) => `The role of ${w.player(event.player)} is revealed: ${w.identity(event)}.`,
  substituted({ player, was, now }) {
    const [leaver, newcomer] = [was.name ?? player, now.name ?? player];
    return leaver === newcomer ? `Somebody else now plays as ${leaver}.` : `${newcomer} takes over from ${leaver}.`;
  },
  aliased: ({ player, alias }, w) => `${w.player(player)} may also be called “${isolated(alias)}”.`,
  revived: ({ player }, w) => `${w.player(player)} is back in the game.`,
  notice,
  ended: ({ faction, winners, roles, byHost }, w) => [
    `${byHost ? 'The host has ended the game' : 'Game over'}. ${faction === null ? 'It is a draw' : `Victory goes to the ${w.faction(faction)}`}`,
    roles.map((each) => `${w.player(each.player)}: ${w.identity(each)}`),
    winnersAre(winners, w),
  ],
};

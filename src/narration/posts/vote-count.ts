import { isVoting } from '../../effects/support/votes';
import type { View } from '../../knowledge/view';
import { byId } from '../../model/collections';
import { mentionsIn } from '../../model/form';
import { isAlive } from '../../model/players';
import { stagesOf } from '../../model/ruleset';
import type { Narrating } from '../catalogue';
import { type Line, passage } from '../formats';
import { silencedIn } from '../view';
import type { VoteCount } from './lines';

/** The votes that stand, by voter, in the order in which they were cast. A vote outlasts a stage that interrupts its own. */
function castIn({ events, stage, phase }: View): Map<string, string | null> {
  const cast = new Map<string, string | null>();
  let held = '';
  for (const event of events) {
    const opened = event.type === 'phase' && `${event.phase.number} ${event.stage.id}`;
    if (event.type === 'verdict' || (opened === `${phase.number} ${stage?.id ?? ''}` && opened !== held)) cast.clear();
    if (opened === `${phase.number} ${stage?.id ?? ''}`) held = opened;
    if (event.type === 'voted' || event.type === 'unvoted') cast.delete(event.actor);
    if (event.type === 'voted') cast.set(event.actor, event.target);
  }
  return cast;
}

function countOf(view: View): VoteCount {
  const { phase, stage, players, tally } = view;
  const living = players.filter(isAlive).map(({ id }) => id);
  const cast = castIn(view);
  const order = new Map([...cast.keys()].map((voter, index) => [voter, index]));
  const votes = tally
    ?.map((count) => ({
      ...count,
      voters: count.voters.toSorted((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)),
    }))
    .sort((a, b) => (b.weight ?? b.voters.length) - (a.weight ?? a.voters.length));
  const counted = new Set(votes?.flatMap(({ voters }) => voters));
  const barred = new Set([...silencedIn(view), ...(stage?.barred ?? [])]);
  const others = living.filter((id) => !counted.has(id));
  const free = tally ? others.filter((id) => !barred.has(id)) : [];
  return {
    phase,
    votes: votes ?? null,
    abstaining: free.filter((id) => cast.get(id) === null),
    notVoting: free.filter((id) => cast.get(id) !== null),
    voiceless: others.filter((id) => barred.has(id)),
    living: living.length,
    majority: Math.floor(living.length / 2) + 1,
  };
}

/** Whether the table votes in a stage by an ability, and not by the town's own vote. */
function hasOwnBallot(stage: string, { ruleset, effects }: Narrating): boolean {
  return (
    (ruleset.abilities ?? []).some((ability) => ability.stage === stage && isVoting(ability)) ||
    effects.formsOf(ruleset.effects).some((form) => mentionsIn(form).ballots?.includes(stage))
  );
}

export function voteCountLines(view: View, words: Narrating): Line[] {
  const { posts } = words.catalogue;
  const { ruleset, stage } = view;
  if (byId(stagesOf(ruleset), stage?.id)?.ballot) return passage(posts.voteCount(countOf(view), words), true);
  if (stage && hasOwnBallot(stage.id, words)) return passage(posts.openBallot(stage, words), true);
  return passage(posts.noVote(null, words));
}

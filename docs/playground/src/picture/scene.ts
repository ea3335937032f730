import type { Action, SeenPlayer, Standing } from 'mafia-engine';

export type Fate = 'planned' | 'done' | 'blocked' | 'moved' | 'failed' | 'missed';

/** One player's action on one target. */
export interface Visit {
  readonly actor: string;
  readonly ability: string;
  readonly target: string;
  readonly fate: Fate;
  /** The option or the role that went with it, such as a yes or a no. */
  readonly argument?: string | undefined;
  /** Whom the actor picked, if the action ended up on somebody else. */
  readonly aimedAt?: string;
}

export interface Vote {
  readonly voter: string;
  readonly target: string;
  /** It was not cast, and the rules count it all the same. */
  readonly isUncast?: boolean;
}

/** What the picture shows. */
export interface Scene {
  readonly players: readonly SeenPlayer[];
  readonly visits: readonly Visit[];
  readonly votes: readonly Vote[];
}

export const hasIcon = (fate: Fate) => fate !== 'planned' && fate !== 'done';

export function plannedVisits(choices: readonly Action[]): Visit[] {
  return choices
    .filter(({ ability }) => ability !== 'vote')
    .flatMap(({ targets, ...choice }) => targets.map((target) => ({ ...choice, target, fate: 'planned' })));
}

export function votesOf(standings: readonly Omit<Standing, 'weight'>[]): Vote[] {
  return standings.flatMap(({ target, voters, uncast = [] }) =>
    target === null
      ? []
      : [...voters.map((voter) => ({ voter, target })), ...uncast.map((voter) => ({ voter, target, isUncast: true }))],
  );
}

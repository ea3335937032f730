// The search: change one thing in a guess, and keep the change if the replay gets further or nearer.
import type { SampledDeal } from '../../deduction/deduce';
import { groupBy, must } from '../../model/collections';
import type { Game } from '../../model/game';
import { NONE } from '../../model/json';
import type { Answer } from '../answers';
import type { Dice } from '../dice';
import { type Guess, type Puzzle, replayed, type Trial } from './replay';
import type { HiddenMove } from './stage';

/** So many tries at one stage, before a player may be taken to have passed where the policy would not. */
const PATIENCE = 60;
/** So many tries that get no nearer, before the search starts again. */
const DESPAIR = 300;

/** A changed guess, and the first stage that the change can touch. */
interface Change extends Partial<Guess> {
  readonly stage: number;
  /** Whether it is kept even if it gets no nearer. That leads off a plateau, but may lead away from the policy. */
  readonly mayDrift: boolean;
}

interface Place {
  readonly stage: number;
  readonly key: string;
  readonly move: HiddenMove;
}

const targetsOf = ({ answer }: HiddenMove) => answer?.targets ?? NONE;

/** Positive if one trial is nearer to the view than another. */
function lead(one: Trial, other: Trial): number {
  return one.games.length - other.games.length || (other.mismatch?.distance ?? 0) - (one.mismatch?.distance ?? 0);
}

export class Climb {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly nextDeal: () => SampledDeal,
    private readonly dice: Dice,
  ) {}

  /** A game that gives the view, if one is found in so many replays. */
  find(budget: number): Game | undefined {
    let best = this.fresh();
    let [atStage, atDistance] = [0, 0];
    for (let tries = 1; best.mismatch && tries < budget; tries++) {
      if (++atDistance > DESPAIR) {
        best = this.fresh();
        atStage = atDistance = 0;
        continue;
      }
      const change = this.change(best, ++atStage > PATIENCE);
      const trial = replayed(this.puzzle, { ...best, ...change }, best.games.slice(0, change.stage));
      const gain = lead(trial, best);
      if (trial.games.length > best.games.length) atStage = 0;
      if (gain > 0) atDistance = 0;
      if (gain > 0 || (gain === 0 && change.mayDrift)) best = trial;
    }
    return best.mismatch ? undefined : best.games.at(-1);
  }

  private chance(percent: number): boolean {
    return this.dice.below(100) < percent;
  }

  private seed(): string {
    return `sample ${this.dice.below(2 ** 32)}`;
  }

  private fresh(): Trial {
    const seeds = Array.from({ length: must(this.puzzle.script.at(-1)).round + 1 }, () => this.seed());
    return replayed(this.puzzle, { deal: this.nextDeal(), seeds, moves: [] }, []);
  }

  private change(trial: Trial, isStuck: boolean): Change {
    if (this.chance(8)) return { stage: 0, deal: this.nextDeal(), mayDrift: true };
    const places = trial.moves
      .slice(0, trial.games.length + 1)
      .flatMap((moves, stage) => [...(moves ?? NONE)].map(([key, move]): Place => ({ stage, key, move })));
    if (places.length === 0 || this.chance(10)) return this.newLots(trial);
    const change = this.newMove(trial, places, isStuck);
    if (this.chance(75)) return change;
    // Some events take two moves, such as a shot and its heal, and neither gets nearer alone.
    const second = this.newMove({ ...trial, ...change }, places, isStuck);
    return { ...second, stage: Math.min(change.stage, second.stage), mayDrift: false };
  }

  private newLots({ games, seeds }: Trial): Change {
    const { script } = this.puzzle;
    const { round } = must(script[this.chance(75) ? games.length : this.dice.below(games.length + 1)]);
    return {
      stage: script.findIndex((each) => each.round === round),
      seeds: seeds.with(round, this.seed()),
      mayDrift: true,
    };
  }

  /** The cause of an event is mostly in its own round, but a mark may have been left long before. */
  private suspect(places: readonly Place[], latest: readonly Place[], { mismatch }: Trial): Place {
    const last = latest.filter(({ stage }) => stage === latest.at(-1)?.stage);
    const named = places.filter(({ move }) => targetsOf(move).some((target) => mismatch?.words.has(target)));
    const pool = this.dice.pick([last, latest, named, places].filter(({ length }) => length > 0));
    // An ability that is used once is as likely a cause as one that many use every night.
    return this.dice.pick(this.dice.pick([...groupBy(pool, ({ move }) => move.legal.ability).values()]));
  }

  private newMove(trial: Trial, places: readonly Place[], isStuck: boolean): Change {
    const roundOf = (place: Place | undefined) => place && this.puzzle.script[place.stage]?.round;
    const latest = places.filter((place) => roundOf(place) === roundOf(places.at(-1)));
    const { stage, key, move } = this.suspect(places, latest, trial);
    const isPass = (isStuck || move.isOptional) && !move.legal.compulsory && this.chance(25);
    const answer = isPass ? this.dice.pick([{ targets: NONE }, null]) : this.aimed(move, trial, latest);
    const isWhole = move.team !== undefined && this.chance(80);
    const isRedrawn = !isPass && this.chance(10);
    const moves = new Map(trial.moves[stage]);
    for (const [other, each] of moves) {
      if (other !== key && !(isWhole && each.team === move.team)) continue;
      if (isRedrawn) moves.delete(other);
      else moves.set(other, { ...each, answer });
    }
    const mayDrift = isRedrawn || (isStuck && (!isPass || move.isOptional));
    return { stage, moves: trial.moves.with(stage, moves), mayDrift };
  }

  /** New targets: mostly players whom the wrong events name, or who have a part in the latest moves. */
  private aimed({ legal }: HiddenMove, { mismatch }: Trial, latest: readonly Place[]): Answer {
    const { dice } = this;
    const { candidates, count, min = count, argument } = legal;
    const named = candidates.filter((player) => mismatch?.words.has(player));
    const involved = latest.flatMap(({ move }) => [move.actor, ...targetsOf(move)]);
    const pools = [named, named, candidates.filter((player) => involved.includes(player)), candidates];
    const targets = new Set<string>();
    for (const size = min + dice.below(count - min + 1); targets.size < size;) {
      const pool = dice.pick(pools);
      if (pool.length > 0) targets.add(dice.pick(pool));
    }
    const options = argument?.kind === 'text' ? [{ id: '' }] : argument && (argument.options ?? this.puzzle.roles);
    return { targets: [...targets], argument: options && dice.pick(options).id };
  }
}

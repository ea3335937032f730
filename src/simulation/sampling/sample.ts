import { dequal } from 'dequal';
import * as v from 'valibot';
import { type SampledDeal, sampleDeals } from '../../deduction/deduce';
import { type SampleOptions, sampleSchema } from '../../deduction/options';
import { effectSetOf } from '../../effects/built-in';
import { commit } from '../../game/commit';
import { defaultEngine, type Engine, engineOption } from '../../game/engine';
import { stateOf } from '../../game/open';
import { recordedGame } from '../../game/setup/create';
import type { View } from '../../knowledge/view';
import { isRuleError } from '../../model/errors';
import type { Disclosure, Game } from '../../model/game';
import { frozenCopy } from '../../model/json';
import { randomSeed } from '../../model/lots';
import type { Person } from '../../model/players';
import type { Spares } from '../../model/ruleset';
import { fields, parse, whole } from '../../model/schemas/common';
import { checkedView } from '../../narration/view';
import { diceFor } from '../dice';
import { Match } from '../match';
import { type Policy, policySchema } from '../policy';
import { runFrom } from '../rollout';
import { Climb } from './climb';
import type { Puzzle } from './replay';
import { scriptOf } from './script';

/** Options of {@link sampleGames}. */
export interface SampleGamesOptions<RoleId extends string = string> extends SampleOptions<RoleId> {
  /** Draws the hidden moves, as far as the view allows. {@link sensiblePolicy} by default. */
  readonly policy?: Policy;
  /** How many guesses are replayed for one game, at most. 5,000 by default. */
  readonly budget?: number;
  /** One from `createEngine`, for a preset with effects of your own. */
  readonly engine?: Engine;
}

const optionsSchema = fields({
  ...sampleSchema.entries,
  policy: v.optional(policySchema),
  budget: v.optional(whole(1)),
  engine: engineOption,
});

/** Deals are drawn in batches, since each batch costs a deduction. */
const BATCH = 128;

function disclosureOf({ lineups, draw }: View, isClosed: boolean): Disclosure {
  if (draw) return { disclose: 'possible', draw };
  const lineup = lineups?.[0]?.lineup;
  if (lineup) return { disclose: 'lineup', draw: { base: lineup, picks: [] } };
  return { disclose: isClosed ? 'closed' : 'nothing' };
}

/** Who had a seat at the deal. */
function firstIn({ events }: View, now: View['players'][number]): Person {
  const { name, gender, aliases } = events.reduceRight<Person>((later, event) => {
    if (event.type === 'substituted' && event.player === now.id) return event.was;
    return event.type === 'aliased' && event.player === now.id
      ? { ...later, aliases: later.aliases?.slice(0, -1) }
      : later;
  }, now);
  return frozenCopy({ name, gender, aliases });
}

/** The spare cards that the viewer was shown with his first role. A lot guesses any others. */
function sparesSeenIn({ events }: View): Spares {
  const dealt = events.find((event) => event.type === 'dealt');
  const shown = events.find((event) => event.type === 'spares' || event.type === 'became');
  return dealt && shown?.type === 'spares' ? { [dealt.role]: shown.roles } : {};
}

function puzzleOf(view: View, options: SampleGamesOptions, seed: string): Puzzle {
  const { engine = defaultEngine, policy } = options;
  const effects = effectSetOf(engine.effects);
  const preset = frozenCopy(options.preset ?? view.ruleset);
  const people = view.players.map((player) => firstIn(view, player));
  const seat = view.players.findIndex(({ id }) => id === view.viewer);
  const spares = sparesSeenIn(view);
  let disclosure: Disclosure | undefined;
  let draws = 0;
  return {
    ...{ engine, effects, roles: preset.roles, script: scriptOf(view, effects), seat: seat < 0 ? undefined : seat },
    start(deal, lots) {
      const players = deal.map((card, place) => ({ ...card, ...people[place] }));
      try {
        const game = recordedGame(effects, {
          preset,
          players,
          rules: view.rules,
          seed: lots,
          spares,
          ...(view.draw && { draw: view.draw }),
        });
        disclosure ??= frozenCopy(disclosureOf(view, !dequal(engine.viewFor(game, view.viewer).ruleset, view.ruleset)));
        return commit(stateOf(effects, game).fork([]), { ...game, disclosure });
      } catch (thrown) {
        if (isRuleError(thrown) && thrown.details.problems?.[0]?.code === 'already-won') return undefined;
        throw thrown;
      }
    },
    draw(game) {
      const match = new Match(runFrom(game, { seed: `${seed}/${draws++}`, engine, ...(policy && { policy }) }), 0);
      match.goRound(true);
      return match.commands.filter((command) => command.type === 'submit');
    },
    isSolvedBy(game) {
      const own = engine.viewFor(game, view.viewer);
      // The view of a turn to speak has no actions.
      return dequal({ ...own, ...(view.actions.length === 0 && { actions: [] }) }, { ...view });
    },
  };
}

/**
 * Whole games whose view for the viewer equals this one, each with a deal that `deduce` allows, and with hidden moves,
 * marks and uses that explain all that he has heard. It stops once it has failed more often than it has succeeded, so
 * it may return fewer than `count`, or none.
 *
 * - The games are possible, but not drawn as often as they are likely: votes and speeches are not weighed.
 * - Others' hidden moves in the present stage are not made yet, and speeches that the viewer did not hear are missing.
 * - A game's `seed` decides only its lots to come, and `missedTurns` is not the true one.
 * - `suppose` narrows the deal, and not the moves.
 *
 * @example
 * ```ts
 * import { createGame, resolveNight, viewFor } from 'mafia-engine';
 * import { classic } from 'mafia-engine/presets';
 * import { sampleGames, simulate } from 'mafia-engine/simulation';
 *
 * const game = resolveNight(createGame({ preset: classic, players: ['ann', 'bob', 'cat', 'dan', 'eve'], disclose: 'lineup' }));
 * for (const from of sampleGames(viewFor(game, 'ann'), { count: 3, seed: 'any' }))
 *   console.log(simulate({ from, games: 20, seed: 'any' }).wins);
 * ```
 */
export function sampleGames<R extends string, A extends string>(
  view: View<R, A>,
  options: SampleGamesOptions<NoInfer<R>> = {},
): Game<R, A>[] {
  parse(optionsSchema, options, 'options');
  const { count = 1, seed = randomSeed(), budget = 5000, lineup, suppose, preset, engine } = options;
  checkedView(view, effectSetOf(engine?.effects));
  const dice = diceFor(seed, 'samples')(0);
  const batch = () =>
    sampleDeals(view, { lineup, suppose, preset, engine, count: BATCH, seed: `${dice.below(2 ** 32)}` });
  let deals: SampledDeal[] = batch();
  const first = deals[0];
  if (!first) return [];
  const nextDeal = () => (deals.length > 0 ? deals : (deals = batch())).pop() ?? first;
  const climb = new Climb(puzzleOf(view, options, seed), nextDeal, dice);
  const games: Game[] = [];
  for (let failures = 0; games.length < count && failures <= games.length;) {
    const game = climb.find(budget);
    if (game) games.push(game);
    else failures++;
  }
  return games as Game<R, A>[];
}

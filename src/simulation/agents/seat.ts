import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { effectSetOf } from '../../effects/built-in';
import { type Engine, engineOption } from '../../game/engine';
import type { View } from '../../knowledge/view';
import { frozenCopy } from '../../model/json';
import { randomSeed } from '../../model/lots';
import { type Lineup, targetingOf, VOTE } from '../../model/ruleset';
import { fields, id, parse, words } from '../../model/schemas/common';
import { lineupSchema } from '../../model/schemas/lineup';
import { checkedView } from '../../narration/view';
import { checkedChoice, checkedClaims } from '../answers';
import { type Policy, policySchema } from '../policy';
import { isInPlay, isLeaving, openActions } from './agent';
import type { PlayerCommand } from './moves';
import { Viewer } from './viewer';

/** Options of {@link seatPolicy}. */
export interface SeatOptions {
  /** Decides the bots' draws. A random one by default. The default bots need not share it. */
  readonly seed?: string;
  /** What the host has announced, where the view discloses no lineup. */
  readonly lineup?: Lineup;
  /** One from `createEngine`, for a preset with effects of your own. */
  readonly engine?: Engine;
}

/** A policy as an {@link Agent}. It answers at once, with commands for `applyCommand`, and may play many seats of one game. */
export interface PolicySeat {
  /** What the viewer has to add to the town's talk, by day or in his last words. Ask again when others have spoken. */
  speak<A extends string>(view: View<string, A>): PlayerCommand<A>[];
  /** The viewer's answers to what he has not answered yet. They stop after one that may end the stage or void the rest. */
  act<A extends string>(view: View<string, A>): PlayerCommand<A>[];
}

const optionsSchema = fields({ seed: v.optional(words), lineup: v.optional(lineupSchema), engine: engineOption });

/**
 * Lets a policy play in a live game, through a player's view.
 *
 * @example
 * ```ts
 * import { applyCommand, createGame, viewFor } from 'mafia-engine';
 * import { classic } from 'mafia-engine/presets';
 * import { seatPolicy, sensiblePolicy } from 'mafia-engine/simulation';
 *
 * let game = createGame({ preset: classic, players: ['ann', 'bob', 'cat', 'dan', 'bot'] });
 * const seat = seatPolicy(sensiblePolicy);
 * for (const command of seat.act(viewFor(game, 'bot'))) game = applyCommand(game, command);
 * ```
 */
export function seatPolicy(policy: Policy, options: SeatOptions = {}): PolicySeat {
  parse(policySchema, policy, 'policy');
  parse(optionsSchema, options, 'options');
  const { seed = randomSeed(), lineup, engine } = options;
  const briefing = {
    seed,
    effects: effectSetOf(engine?.effects),
    lineups: lineup && frozenCopy([{ lineup, chance: 1 }]),
  };
  const viewers = new Map<string, Viewer>();

  function viewerOf(view: View): Viewer {
    const player = parse(id, checkedView(view, briefing.effects).viewer, 'view.viewer');
    const known = viewers.get(player);
    const viewer = known?.isFollowedBy(view) ? known : new Viewer(player, view, briefing);
    viewers.set(player, viewer);
    viewer.see(view);
    return viewer;
  }

  return {
    speak(view) {
      const viewer = viewerOf(view);
      const { bot } = viewer;
      const { phase } = view;
      if (!(isInPlay(view) ? phase.kind === 'day' : isLeaving(view))) return [];
      const claims = checkedClaims(policy.speak?.(bot) ?? []);
      if (claims.length === 0 || dequal(claims, viewer.lastSaid)) return [];
      viewer.lastSaid = claims;
      return [{ type: 'say', actor: bot.id, claims, phase: phase.id }];
    },
    act<A extends string>(view: View<string, A>) {
      const { bot } = viewerOf(view);
      const open = openActions(view);
      const commands: PlayerCommand[] = [];
      const taken = new Set<string>();
      const teamPicks: string[] = [];
      // Abilities of which he may use only one come in an order drawn by lot, so that none is favoured.
      for (const action of open.some(({ oneOf }) => oneOf) ? bot.dice.sample(open, Infinity) : open) {
        const { ability, oneOf } = action;
        if (oneOf !== undefined && taken.has(oneOf)) continue;
        const data = bot.ability(ability);
        // His own pick for the team, made a moment ago, is not in the view yet.
        const barred = data && !targetingOf(data).victim ? teamPicks : [];
        const candidates = action.candidates.filter((candidate) => !barred.includes(candidate));
        if (candidates.length < (action.min ?? action.count)) continue;
        const { targets, argument } = checkedChoice(policy.choose(bot, { ...action, candidates }));
        if (data?.team) teamPicks.push(...targets);
        const argued = argument !== undefined && { argument };
        commands.push({ type: 'submit', actor: bot.id, ability, targets, ...argued, phase: view.phase.id });
        const isUsed = targets.length > 0;
        if (isUsed && oneOf !== undefined) taken.add(oneOf);
        if (ability === VOTE ? view.rules.majority === 'ends-day' : isUsed && data?.instant) break;
      }
      return commands as PlayerCommand<A>[];
    },
  };
}

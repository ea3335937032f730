// A rule in the language may tell, or act on, what is otherwise a secret: a bear tamer growls at his neighbours' cards.
import { BUILT_IN, effectSetOf } from '../../effects/built-in';
import { partsOf } from '../../effects/language/terms';
import type { Entry } from '../../game/read/log';
import { byId, must } from '../../model/collections';
import type { Cause } from '../../model/events';
import type { Game } from '../../model/game';
import { NONE } from '../../model/json';
import { abilitiesIn, type EffectSpec } from '../../model/ruleset';
import { isSame } from '../invariants/difference';
import { entriesBetween, isFor, type Trial, type Twins } from '../invariants/trial';
import type { Viewer } from './knowledge';
import type { Form } from '../../model/form';

/** The options that hold a term, or wait for a moment. */
const TERMS = ['if', 'who', 'of', 'tell', 'names', 'from', 'with', 'roles', 'roleOf', 'sideOf', 'on'];

const hasTerms = (spec: EffectSpec) => partsOf(spec).some((part) => TERMS.some((key) => key in part));

/** The traits of every role that a player has had. */
function traitsOf({ players, ruleset }: Game, player: string | undefined): EffectSpec[] {
  const { role, pastRoles = NONE } = byId(players, player) ?? {};
  return [role, ...pastRoles].flatMap((id) => byId(ruleset.roles, id)?.traits ?? NONE);
}

function causesOf({ event, cause }: Entry): readonly Cause[] {
  if (event.type === 'attacked')
    return [cause, ...(event.savedBy ?? NONE), ...(event.guardedBy ? [event.guardedBy] : [])];
  if (event.type !== 'attempted') return [cause];
  const own = { kind: 'player', player: event.actor, ability: event.ability } as const;
  return event.stopped === 'failed' ? [own] : [...(event.stoppedBy ?? NONE), ...(event.movedBy ?? NONE)];
}

/** Whether a cause is a rule with terms, or a trait of one of the `recast`. An outsider's effect has no terms. */
function isRule({ engine }: Trial, game: Game, { effect, player, ability }: Cause, recast: readonly string[]): boolean {
  if (player === undefined) return false;
  const { ruleset } = game;
  const known = effectSetOf(engine.effects);
  const traits = ability === undefined ? traitsOf(game, player) : NONE;
  // A cause with no effect is an action that stopped or moved another, or failed itself.
  const isIt = ({ definition, name }: Form) =>
    effect === undefined ? 'interferes' in definition || 'allows' in definition : name === effect;
  const holdsIt = (specs: readonly EffectSpec[]) => known.everyIn(specs).some(isIt);
  if (recast.includes(player) && holdsIt(traits)) return true;
  if (effect !== undefined && !BUILT_IN.find(effect)) return false;
  const abilities = [...abilitiesIn(ruleset), ...known.grantedIn(ruleset)].filter(({ id }) => id === ability);
  const borne = ability === undefined ? [...traits, ...(ruleset.effects ?? NONE)] : NONE;
  return holdsIt([...borne, ...abilities.flatMap(({ effects }) => effects)].filter(hasTerms));
}

/** Whether a verdict or a leaving may rest on a weight or a cover that holds under a condition, which leaves no cause. */
function mayBeConditional({ engine }: Trial, game: Game, { event }: Entry): boolean {
  if (event.type !== 'verdict' && event.type !== 'eliminated') return false;
  const borne = game.players.map(({ id, marks }) => [traitsOf(game, id), marks]);
  const conditions = (partsOf([game.ruleset.effects, borne]) as EffectSpec[]).filter(({ type }) => type === 'if');
  const hooks = event.type === 'verdict' ? ['votes', 'handicap'] : ['conceals'];
  return effectSetOf(engine.effects)
    .everyIn(conditions)
    .some(({ definition }) => hooks.some((hook) => hook in definition));
}

/** A mark is put on in silence, and may show later. */
function marksIn({ players }: Game) {
  return players.flatMap(({ id: bearer, marks = NONE }) =>
    marks.map((mark) => ({
      mark,
      cause: { kind: 'effect', effect: mark.effect.type, player: mark.by, ability: mark.ability, bearer } as Cause,
    })),
  );
}

function onlyIn<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  return items.filter((item) => !others.some((other) => isSame(item, other)));
}

/** The events that tell something and change nothing. */
const MESSAGES = ['learned', 'hinted', 'notice', 'message', 'investigated', 'observed', 'revealed'];

/**
 * The viewers whom no rule has let in on the difference between two games. If such rules have only said different
 * things, that leaves all but their hearers; if they have done different things, nobody.
 */
export function keptInTheDark(
  trial: Trial,
  forks: readonly [Game | null, Game | null],
  twins: Twins,
  viewers: readonly Viewer[],
  recast: readonly string[] = NONE,
): Viewer[] {
  const sides = twins.map(({ game }, index) => ({
    game,
    entries: entriesBetween(forks[index] ?? null, game),
    marks: marksIn(game),
  }));
  return sides.reduce<Viewer[]>(
    (left, { game, entries, marks }, index) => {
      const rival = must(sides[1 - index]);
      const isExcused = (cause: Cause) => isRule(trial, game, cause, recast);
      const news = onlyIn(entries, rival.entries).filter(
        (entry) => causesOf(entry).some(isExcused) || mayBeConditional(trial, game, entry),
      );
      const hasActed =
        news.some(({ event }) => !MESSAGES.includes(event.type)) ||
        onlyIn(marks, rival.marks).some(({ cause }) => isExcused(cause));
      return hasActed ? [] : left.filter((viewer) => !news.some((entry) => isFor(entry, viewer)));
    },
    [...viewers],
  );
}

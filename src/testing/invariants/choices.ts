import { effectSetOf } from '../../effects/built-in';
import { byId, groupBy, must, unique } from '../../model/collections';
import { isRuleError, quote } from '../../model/errors';
import { type Action, type LegalAction } from '../../model/play';
import type { Game } from '../../model/game';
import { isAlive } from '../../model/players';
import { NONE } from '../../model/json';
import type { Lots } from '../../model/lots';
import { abilitiesIn, VOTE } from '../../model/ruleset';
import { pendingIn } from '../pending';
import { abilitiesOf, abilityOf, attempt, idsOf, type Invariant, type Step, type Trial } from './trial';

/** Actions that a player might try, legal or not: each of his abilities and one of another's, on all sorts of targets. */
export function probes(game: Game, actor: string, lots: Lots): Action[] {
  const ids = idsOf(game);
  const foreign = lots.pick(game.ruleset.roles).abilities ?? NONE;
  const own = abilitiesOf(game, actor);
  return unique([VOTE, ...[...own, ...foreign.slice(0, 1)].map(({ id }) => id)]).flatMap((ability) => {
    const order = lots.shuffled(ids);
    const lists = [[], [actor], [actor, actor], ...[1, 2, 3].map((size) => order.slice(0, size)), order.slice(-1)];
    const { options = NONE } = byId(own, ability)?.argument ?? {};
    const words = ['nonsense', lots.pick(game.ruleset.roles).id, ...options.map(({ id }) => id)];
    const isArgued = byId(own, ability)?.argument !== undefined;
    return lists.map((targets) => ({
      actor,
      ability,
      targets,
      ...(isArgued && lots.below(4) > 0 && { argument: lots.pick(words) }),
    }));
  });
}

function isOffered(
  { ruleset }: Game,
  menu: readonly LegalAction[],
  { ability, targets, argument: given }: Action,
): boolean {
  const legal = menu.find((each) => each.ability === ability);
  if (!legal) return false;
  if (targets.length === 0) return !legal.compulsory;
  const { count, min = count, candidates, argument } = legal;
  const word = given ?? argument?.default;
  const isKnown =
    argument?.kind === 'text' ? word !== undefined : byId<{ id: string }>(argument?.options ?? ruleset.roles, word);
  if (argument && !isKnown) return false;
  const isSized = targets.length >= min && targets.length <= count;
  return isSized && unique(targets).length === targets.length && targets.every((id) => candidates.includes(id));
}

/** `submitAction` accepts what `legalActions` offers, and refuses all else. */
export const acceptsWhatIsOffered: Invariant = (trial) => {
  const { engine, lots } = trial;
  let tried = 0;
  for (const { before: game, command, count } of lots.shuffled(trial.steps).slice(0, 6)) {
    const actor = 'actor' in command && lots.below(3) > 0 ? command.actor : lots.pick(idsOf(game));
    const menu = engine.legalActions(game, actor);
    const onEach = menu.flatMap(({ ability }) => idsOf(game).map((id) => ({ actor, ability, targets: [id] })));
    for (const action of [...probes(game, actor, lots), ...onEach]) {
      const answer = attempt(() => engine.submitAction(game, action));
      const isAccepted = !isRuleError(answer);
      // The same vote again changes nothing, even where it is locked.
      if (answer === game) continue;
      const verdict = isAccepted ? 'accepted but not offered' : 'offered but refused';
      if (isAccepted !== isOffered(game, menu, action))
        throw trial.breach(count - 1, `${JSON.stringify(action)} is ${verdict}.`);
      tried++;
    }
  }
  return tried;
};

/** The awaited are those with an unanswered menu, and a player who is out has a menu only in a stage called for him, or by `whenOut`. */
export const awaitsTheUnanswered: Invariant = (trial) => {
  const { engine } = trial;
  const { ruleset } = must(trial.states[0]);
  const abilities = [...abilitiesIn(ruleset), ...effectSetOf(engine.effects).grantedIn(ruleset)];
  const haunts = abilities.flatMap(({ id, whenOut }) => (whenOut ? id : []));
  trial.states.forEach((game, count) => {
    const pending = pendingIn(game);
    const unanswered = game.players.filter((player) => {
      const actor = player.id;
      const menu = engine.legalActions(game, actor);
      const mayBeOut = ({ ability }: LegalAction) => !isAlive(player) && haunts.includes(ability);
      if (!menu.every(mayBeOut) && !(game.stages[0]?.actors?.includes(actor) ?? isAlive(player)))
        throw trial.breach(count, `${quote(actor)} may act, but is out of play or not called.`);
      const own = pending.filter((action) => action.actor === actor);
      const answers = ({ ability, oneOf }: LegalAction, action: Action) =>
        action.ability === ability ||
        (oneOf !== undefined &&
          action.targets.length > 0 &&
          menu.some((other) => other.ability === action.ability && other.oneOf === oneOf));
      return menu.some(
        (legal) => !own.some((action) => answers(legal, action)) && !abilityOf(game, { actor, ...legal })?.optional,
      );
    });
    const expected = unanswered.map(({ id }) => id);
    trial.expectSame(count, 'The unanswered differ from awaitedPlayers', expected, engine.awaitedPlayers(game));
  });
  return trial.states.length;
};

/** Whether a step only notes a choice. Instant abilities, and votes that may end the day, go in order by rule. */
function isOrderFree({ before, command }: Step): boolean {
  if (command.type !== 'submit' && command.type !== 'withdraw') return false;
  if (command.ability === VOTE) return before.rules.majority !== 'ends-day';
  return !abilityOf(before, command)?.instant;
}

function expectSameResult(trial: Trial, run: readonly Step[], closing: Step): void {
  const { engine, lots } = trial;
  // A player's changes of mind keep their own order.
  const byChoice = groupBy(run, ({ command }) => 'actor' in command && command.actor);
  const turns = lots.shuffled([...byChoice.values()].flatMap((queue) => queue.map(() => queue)));
  const commands = turns.flatMap((queue) => queue.shift()?.command ?? NONE);
  const reordered = trial.extended(trial.upTo(closing.count - 1 - run.length), commands);
  const closed = reordered && trial.extended(reordered, [closing.command]);
  if (!reordered || !closed) throw trial.breach(closing.count, 'In another order, the same choices are refused.');
  const result = (before: Game, after: Game) => ({
    ...after,
    history: NONE,
    log: engine.eventsBetween(before, after, { causes: true }),
  });
  const [one, other] = [result(closing.before, closing.after), result(reordered.game, closed.game)];
  trial.expectTwins([trial.upTo(closing.count), closed], 'Another order of choices gave another game', one, other);
}

/** The order in which choices were submitted never changes a result. */
export const orderFree: Invariant = (trial) => {
  let compared = 0;
  let run: Step[] = [];
  for (const step of trial.steps) {
    if (isOrderFree(step)) {
      run.push(step);
      continue;
    }
    if (run.length > 1) {
      expectSameResult(trial, run, step);
      compared++;
    }
    run = [];
  }
  return compared;
};

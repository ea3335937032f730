import { effectSetOf } from '../../effects/built-in';
import type { Engine } from '../../game/engine';
import { byId, must } from '../../model/collections';
import type { Reason } from '../../model/reasons';
import type { Game } from '../../model/game';
import { isAlive } from '../../model/players';
import { type Ability, type EffectSpec, targetingOf } from '../../model/ruleset';
import { type CompiledInterference, placed, interferencesOf } from '../../resolution/state/effects';
import { isSame } from '../invariants/difference';
import { abilityOf, entriesBetween, idsOf } from '../invariants/trial';
import { pendingIn } from '../pending';
import { keptInTheDark } from './exceptions';
import { eventsIn } from './knowledge';
import { type Choice, type Course, isChoice, type Night, nightly } from './night';

function submission(actor: string, ability: string, targets: readonly string[]): Choice {
  return { type: 'submit', actor, ability, targets };
}

/** Whether using an ability or not is its holder's own secret. */
function isPrivate(ability: Ability | undefined): boolean {
  return ability !== undefined && !ability.public && !ability.compulsory;
}

/** A player and those on his side. Solo players are each their own. */
function factionOf({ players, ruleset }: Game, player: string): string[] {
  const faction = players.find(({ id }) => id === player)?.faction;
  if (byId(ruleset.factions, faction)?.solo) return [player];
  return players.filter((each) => each.faction === faction).map(({ id }) => id);
}

/** What may be chosen as the night opens, in a random order. */
function offersAt({ trial, dusk }: Night) {
  const offers = idsOf(dusk).flatMap((actor) =>
    trial.engine.legalActions(dusk, actor).flatMap(({ ability: id, count, candidates }) => {
      const ability = abilityOf(dusk, { actor, ability: id });
      return ability && count === 1 && isPrivate(ability)
        ? [{ actor, ability, candidates: trial.lots.shuffled(candidates) }]
        : [];
    }),
  );
  return trial.lots.shuffled(offers);
}

/** Whether one deed is all that these players did or met, so that nobody was placed to see it. */
function isUnwitnessed(
  { deeds }: Course,
  own: { actor: string; ability: string },
  players: readonly string[],
): boolean {
  const near = deeds.filter(({ actor, picks, targets = picks }) =>
    [actor, ...targets].some((id) => players.includes(id)),
  );
  return near.length === 1 && near.every(({ actor, ability }) => actor === own.actor && ability === own.ability);
}

/** In a loop, even a loop of one, an action that is stopped still has its effect on the others. */
function isInLoop({ actor, looped = false, stoppedBy = [] }: Reason<'attempted'>): boolean {
  return looped || stoppedBy.some(({ player }) => player === actor);
}

function interferencesIn(engine: Engine, spec: EffectSpec): CompiledInterference[] {
  return interferencesOf(placed(effectSetOf(engine.effects).formOf(spec)));
}

const blocks = (engine: Engine, spec: EffectSpec) => interferencesIn(engine, spec).some(({ isBlock }) => isBlock);

/** Whether every effect of an ability stops its target's actions. */
function onlyBlocks(engine: Engine, { effects, team }: Ability): boolean {
  return !team && effects.length > 0 && effects.every((spec) => blocks(engine, spec));
}

/** Whether an action failed its own condition, or was stopped in a game where that hides the visit too. */
function isTraceless({ trial: { engine }, dusk }: Night, { stopped }: Reason<'attempted'>): boolean {
  if (stopped === undefined || stopped === 'failed') return stopped === 'failed';
  const effects = effectSetOf(engine.effects).effectsIn(dusk.ruleset);
  const showsVisit = ({ visited, isBlock }: CompiledInterference) => visited && isBlock === (stopped === 'blocked');
  return !effects.some((form) => interferencesOf(placed(form)).some(showsVisit));
}

/** Whether nobody but those who stopped an action was placed to see its visit. */
function wentUnseen(course: Course, deed: Reason<'attempted'>): boolean {
  const { actor, picks, targets = picks, stoppedBy = [] } = deed;
  const deeds = course.deeds.filter(
    (other) => !stoppedBy.some(({ player, ability }) => player === other.actor && ability === other.ability),
  );
  return isUnwitnessed({ ...course, deeds }, deed, [actor, ...targets]);
}

function avoids(players: readonly string[]): (choice: Choice) => boolean {
  return (choice) => ![choice.actor, ...('targets' in choice ? choice.targets : [])].some((id) => players.includes(id));
}

/** The teammates who see a pick and must avoid the team's victim, so that it may void a choice of theirs. */
function followersOf(game: Game, pick: Choice): string[] {
  if (game.rules.blindPicks || !abilityOf(game, pick)?.team) return [];
  const { faction } = must(byId(game.players, pick.actor));
  const follows = (role: string) =>
    byId(game.ruleset.roles, role)?.abilities?.some((each) => !targetingOf(each).victim);
  return game.players.filter((mate) => mate.faction === faction && follows(mate.role)).map(({ id }) => id);
}

/** Before dawn, a player's choices alter no bystander's event. */
export const hidesNightChoices = nightly((night) => {
  const choices = night.commands.filter(isChoice).filter((choice) => {
    const ability = abilityOf(night.dusk, choice);
    // A stage before the night is resolved by itself, so its actions need not wait for dawn.
    const isEarly = byId(night.dusk.ruleset.stages ?? [], ability?.stage)?.beforeNight;
    return choice.phase?.startsWith('night') && ability && !ability.public && !isEarly;
  });
  if (choices.length === 0) return 0;
  const picked = night.trial.lots.pick(choices);
  const { actor, ability } = picked;
  const made = night.played(() => true);
  const unmade = night.played((choice) => choice.actor !== actor || choice.ability !== ability);
  if (!made || !unmade || isSame(made.eve.game, unmade.eve.game)) return 0;
  return night.expectUnnoticed('eve', made, unmade, [actor, ...followersOf(night.dusk, picked)]);
});

/** The night with a block aimed at somebody who acts, where there is a blocker: left to chance, most blocks miss. */
function withAimedBlock(night: Night): Night {
  const actors = night.commands.filter(isChoice).map(({ actor }) => actor);
  const offer = offersAt(night).find(
    ({ ability }) => !ability.team && ability.effects.some((spec) => blocks(night.trial.engine, spec)),
  );
  const target = offer?.candidates.find((id) => id !== offer.actor && actors.includes(id));
  return offer && target !== undefined ? night.with(submission(offer.actor, offer.ability.id, [target])) : night;
}

/** To everybody else, its blocker included, a blocked action looks like a forgotten one and like a withheld one. */
export const hidesBlockedActions = nightly((asPlayed) => {
  const night = asPlayed.trial.lots.below(3) > 0 ? withAimedBlock(asPlayed) : asPlayed;
  const { dusk } = night;
  const blocked = night.played(() => true);
  const stopped =
    blocked?.deeds.filter((deed) => deed.stopped && (isTraceless(night, deed) || wentUnseen(blocked, deed))) ?? [];
  if (!blocked || stopped.length === 0 || blocked.deeds.some(isInLoop)) return 0;
  const deed = night.trial.lots.pick(stopped);
  const { ability } = deed;
  const team = abilityOf(dusk, deed)?.team ? factionOf(dusk, deed.actor) : [deed.actor];
  const actors = team.filter((actor) => abilityOf(dusk, { actor, ability }));
  if (!actors.every((actor) => isPrivate(abilityOf(dusk, { actor, ability })))) return 0;
  // A choice that the blocked one replaced would stand without it.
  const standing = pendingIn(blocked.eve.game).filter((choice) => choice.ability !== ability);
  const isOthers = (choice: Choice) =>
    !actors.includes(choice.actor) ||
    standing.some((each) => each.actor === choice.actor && each.ability === choice.ability);
  const forgotten = night.played(isOthers);
  const withheld = night.played(isOthers, [submission(deed.actor, ability, [])]);
  return [forgotten, withheld].reduce(
    (sum, idle) => sum + (idle ? night.expectUnnoticed('dawn', blocked, idle, actors) : 0),
    0,
  );
});

/** Unless somebody watches or meets him, nobody outside a team can tell who carried its action. */
export const hidesCarrier = nightly((night) => {
  const [first, ...rest] = offersAt(night).filter(({ ability }) => ability.team);
  if (!first) return 0;
  const team = factionOf(night.dusk, first.actor);
  const plain = (ability: Ability) => ({ ...ability, team: 'member' });
  const second = rest.find(
    ({ actor, ability }) => team.includes(actor) && isSame(plain(ability), plain(first.ability)),
  );
  const victim = first.candidates.find((id) => !team.includes(id));
  if (!second || victim === undefined) return 0;
  const carriers = [first.actor, second.actor];
  const scene = [...carriers, victim];
  const { id: ability } = first.ability;
  const isKept = (choice: Choice) =>
    avoids(scene)(choice) && !(team.includes(choice.actor) && choice.ability === ability);
  const [one, other] = carriers.map((actor) => {
    const course = night.played(isKept, [submission(actor, ability, [victim])]);
    const cameHome = course?.dawn.game.players.every((player) => isAlive(player) || !carriers.includes(player.id));
    return course && cameHome && isUnwitnessed(course, { actor, ability }, scene) ? course : undefined;
  });
  return one && other ? night.expectUnnoticed('dawn', one, other, carriers) : 0;
});

/** Nobody, the blocker included, can tell a block that took hold of an idle player from one that spared him. */
export const hidesWhetherBlockTook = nightly((night) => {
  const { trial, dusk } = night;
  const offer = offersAt(night).find(({ ability }) => onlyBlocks(trial.engine, ability));
  // This summary names the target by rule.
  if (!offer || dusk.rules.summary === 'targets') return 0;
  const { actor } = offer;
  const { id: ability } = offer.ability;
  const side = factionOf(dusk, actor);
  const others = offer.candidates.filter((id) => id !== actor);
  const targets = [true, false].flatMap((isAlly) => others.find((id) => side.includes(id) === isAlly) ?? []);
  const scene = [actor, ...targets];
  const [one, other] = targets.map((target) => {
    const course = night.played(avoids(scene), [submission(actor, ability, [target])]);
    const hasArrived = course?.deeds.every((deed) => deed.actor !== actor || !deed.stopped);
    return course && hasArrived && isUnwitnessed(course, { actor, ability }, scene) ? course : undefined;
  });
  if (!one || !other || keptInTheDark(trial, [dusk, dusk], [one.dawn, other.dawn], [actor]).length === 0) return 0;
  const told = ({ dawn }: Course) =>
    eventsIn(entriesBetween(dusk, dawn.game), actor).filter(({ type }) => type !== 'used');
  trial.expectTwins([one.dawn, other.dawn], 'The blocker is told different things, in events', told(one), told(other));
  return 1 + night.expectUnnoticed('dawn', one, other, [actor]);
});

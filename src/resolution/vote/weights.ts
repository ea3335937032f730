// Which weights the town knows of. All others are secret, and show only in the result.
import stringify from 'safe-stable-stringify';
import type { Weight } from '../../model/events';
import { guarded } from '../../model/failure';
import { EMPTY } from '../../model/json';
import { HOOK, mayHave } from '../../model/places';
import { abilitiesIn, type Ability, NIGHT_STAGE, type Text } from '../../model/ruleset';
import type { CompiledEffect } from '../state/effects';
import type { PlayerState } from '../state/player';
import { type GameState, type Revelation } from '../state/state';

/** A player's effects that are in force and weigh on a vote. */
export type Weighing = (player: PlayerState) => readonly CompiledEffect[];

/** An effect's handicap in the ballot that is being held, or is the next of this phase. */
export function handicapOf(state: GameState, { name, definition, options }: CompiledEffect) {
  const { ballot } = state;
  const { against = 0, needed = 0, stage = ballot?.id } = guarded(name, () => definition.handicap?.(options)) ?? {};
  return ballot && stage === ballot.id ? { against, needed } : { against: 0, needed: 0 };
}

function weightsOf(state: GameState, player: string, effect: CompiledEffect, source: Text | undefined): Weight[] {
  if (!source) return [];
  const votes = guarded(effect.name, () => effect.definition.votes?.(effect.options)) ?? 1;
  const { against, needed } = handicapOf(state, effect);
  return [
    ...(votes === 1 ? [] : [{ player, votes, source }]),
    ...(against === 0 ? [] : [{ player, against, source }]),
    ...(needed === 0 ? [] : [{ player, needed, source }]),
  ];
}

const nameOf = ({ id, name = { en: id } }: { id: string; name?: Text }) => name;

/** The ability by which its bearer has taken a weight in plain sight: with no condition, and where no block could be hidden. */
function takenOpenly({ ruleset }: GameState, bearer: string, { mark, within }: CompiledEffect, shown?: Revelation) {
  if (mark?.by !== bearer || within) return undefined;
  const isSeen = ({ id, public: isPublic, stage = NIGHT_STAGE }: Ability) =>
    shown?.cause?.ability === id || (isPublic && ruleset.stage(stage).phase !== 'night');
  const gives = ({ effects }: Ability) => effects.some((spec) => stringify(spec) === stringify(mark.effect));
  return abilitiesIn(ruleset.data).find((each) => each.id === mark.ability && isSeen(each) && gives(each));
}

/**
 * The known weights of the living: those that say so, those that their bearers have taken openly, and those of a role
 * that everybody was shown. That role counts even if its player has lost it since, or the count would tell of the loss.
 */
export function knownWeights(state: GameState, weighing: Weighing): readonly Weight[] {
  const revelations = state.revealed;
  if (revelations.length === 0 && !mayHave(state.hooks, HOOK.votes) && !mayHave(state.hooks, HOOK.handicap))
    return EMPTY;
  return state.players.flatMap((player) => {
    if (!player.alive) return [];
    const shown = revelations.findLast((each) => each.player === player.seat);
    const role = shown && state.ruleset.role(shown.role);
    const declared = ({ name, definition, options }: CompiledEffect) =>
      guarded(name, () => definition.knownAs?.(options, state.ruleset.data));
    const borne = weighing(player).flatMap((effect) => {
      const ability = takenOpenly(state, player.id, effect, shown);
      return weightsOf(state, player.id, effect, declared(effect) ?? (ability && nameOf(role?.data ?? ability)));
    });
    const traits = role?.traits.filter((trait) => !trait.within && !declared(trait)) ?? EMPTY;
    return [...traits.flatMap((trait) => weightsOf(state, player.id, trait, role && nameOf(role.data))), ...borne];
  });
}

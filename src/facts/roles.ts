// What a role means to a player who reasons about it.
import { type Condition, listOf } from '../effects/language/terms';
import { includesRound, type Rounds } from '../model/ruleset';
import type { CompiledAbility, CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { type AbilityFacts, abilityFacts } from './abilities';
import { ofType, type Risk, risksOfTraits } from './risks';
import { truthOf, truthWhen } from './truth';

/**
 * A `checker` learns a player's side each night, and a `witness` now and then. A `protector` can shield the same player
 * night after night, unless a `piercer` stops or passes him. The `masked` look harmless to checks and are not; the `misleading` may make an innocent look hostile.
 */
export type RoleKind =
  | 'hostile'
  | 'checker'
  | 'witness'
  | 'protector'
  | 'piercer'
  | 'killer'
  | 'masked'
  | 'misleading'
  | 'neutral'
  | 'uncounted';

export interface RoleFacts {
  readonly id: string;
  readonly faction: string;
  readonly kinds: readonly RoleKind[];
  /** What its holder may have to tell of others. */
  readonly source: 'checker' | 'witness' | undefined;
  /** A townsman has something to show for it, so that a claim to it can be disputed. */
  readonly isSpecial: boolean;
  /** All that he can witness is who is in his circle. */
  readonly onlyVouches: boolean;
  /** Being jailed wins him the game. */
  readonly wantsJail: boolean;
  /** He wins by a trait of his own, and not as his side does. */
  readonly hasOwnGoal: boolean;
  readonly abilities: ReadonlyMap<CompiledAbility, AbilityFacts>;
  /** All that he may bring about: by his abilities, his traits and the preset's effects. */
  readonly risks: readonly Risk[];
  /** The role that he takes over. */
  readonly heirTo: string | undefined;
  /** The nights on which a checker checks. */
  readonly rounds: Rounds;
}

/** Whether a win comes of being jailed, and of no other fate. */
function isWonInJail({ may, on, conditions, relays }: Risk<'win'>): boolean {
  const terms = { and: [...conditions, ...listOf(may.if as Condition | undefined)] };
  if (on !== 'holder') return false;
  if (relays.some((relay) => relay.may.on === 'jailed')) return true;
  return truthWhen('jailed', terms) > 0 && truthWhen('alive', terms) + truthWhen('dead', terms) === 0;
}

/** Whether a win stands in place of his side's, whatever happens. */
const isSoleGoal = ({ may, conditions, relays }: Risk<'win'>) =>
  !may.also && truthOf({ and: conditions }, () => ({})) === 1 && relays.every((relay) => !relay.may.later);

export function roleFacts(ruleset: CompiledRuleset, role: CompiledRole): RoleFacts {
  const { id, faction, data, abilities } = role;
  const { traits = [], circle, heirTo } = data;
  const facts = new Map(abilities.map((ability) => [ability, abilityFacts(ruleset, role, ability)]));
  const [own, table] = [risksOfTraits(ruleset, role, traits), risksOfTraits(ruleset, role, ruleset.data.effects)];
  const risks = [...[...facts.values()].flatMap((each) => each.risks), ...own, ...table];
  const [isTown, isHostile] = [faction.kind === 'town', faction.kind === 'hostile'];
  const purposes = [...abilities.flatMap((ability) => ability.purposes), ...ruleset.known.purposesOf(traits)];
  const check = abilities.find((ability) => ability.uses === Infinity && facts.get(ability)?.tellsSides);
  const sees = purposes.includes('investigate') || purposes.includes('watch');
  const vouches = circle !== undefined && (ruleset.group(circle).learns ?? 'roles') === 'roles';
  const source = !isTown ? undefined : check ? 'checker' : sees || vouches ? 'witness' : undefined;
  const guises = ofType(risks, 'disguise').map(({ may }) => ruleset.role(may.as).faction.kind === 'hostile');
  const moves = ofType(risks, 'move').length > 0;
  const shields = abilities.some(
    ({ purposes: [purpose], uses, targeting, isUntargeted }) =>
      purpose === 'protect' && uses === Infinity && targeting.repeat && !isUntargeted,
  );
  const kinds: Record<RoleKind, boolean> = {
    hostile: isHostile,
    neutral: faction.kind === 'neutral',
    checker: source === 'checker',
    witness: source === 'witness',
    protector: isTown && shields,
    piercer: isHostile && (purposes.includes('block') || moves || abilities.some(({ data: { pierces } }) => pierces)),
    killer: !isHostile && purposes.includes('kill'),
    masked: moves || (isHostile && guises.includes(false)),
    misleading: moves || guises.includes(true),
    uncounted: isHostile && role.countsAs !== faction,
  };
  return {
    ...{ id, source, heirTo, faction: faction.id, rounds: check?.rounds ?? {} },
    kinds: (Object.keys(kinds) as RoleKind[]).filter((kind) => kinds[kind]),
    isSpecial: isTown && (data.abilities?.length ?? 0) + traits.length + Number((circle ?? heirTo) !== undefined) > 0,
    onlyVouches: vouches && !sees,
    wantsJail: ofType(own, 'win').some(isWonInJail),
    hasOwnGoal: ofType(own, 'win').some(isSoleGoal),
    abilities: facts,
    risks,
  };
}

/** How many results a checker can have after so many nights. */
export function resultsAfter(nights: number, role: RoleFacts | undefined): number {
  let results = 0;
  for (let night = 1; night <= nights; night++) if (includesRound(role?.rounds ?? {}, night)) results++;
  return results;
}

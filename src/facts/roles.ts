// What a role means to a player who reasons about it.
import type { Condition } from '../effects/language/terms';
import { type EffectSpec, includesRound, type Rounds } from '../model/ruleset';
import type { CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { cardOf, meets } from './conditions';
import { ofType, type Risk } from './risks';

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
  readonly wantsJail: boolean;
  /** The role that he takes over. */
  readonly heirTo: string | undefined;
  /** The nights on which a checker checks. */
  readonly rounds: Rounds;
}

const SIDE_RESULTS: readonly unknown[] = ['guises', 'factions'];

/** Whether a result depends on nothing but the target's card, and tells of his side. */
function tellsSides(ruleset: CompiledRuleset, spec: EffectSpec): boolean {
  const { known } = ruleset;
  if (!known.find(spec.type)?.teaches || known.purposesOf([spec])[0] !== 'investigate') return false;
  if (!spec.if) return spec.what === undefined ? spec.type !== 'learn' : SIDE_RESULTS.includes(spec.what);
  return ruleset.roles.every((role) => {
    const [card, { kind }] = [cardOf(ruleset, role), role.faction];
    return kind === 'neutral' || meets([], spec.if as Condition, card, card) === Number(kind === 'hostile');
  });
}

export function roleFacts(ruleset: CompiledRuleset, role: CompiledRole, risks: readonly Risk[]): RoleFacts {
  const { id, faction, data, abilities } = role;
  const { traits = [], circle, heirTo } = data;
  const [isTown, isHostile] = [faction.kind === 'town', faction.kind === 'hostile'];
  const purposes = [...abilities.flatMap((ability) => ability.purposes), ...ruleset.known.purposesOf(traits)];
  const check = abilities.find(
    ({ uses, data: { effects } }) => uses === Infinity && effects.some((spec) => tellsSides(ruleset, spec)),
  );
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
    wantsJail: traits.some(({ type, of }) => type === 'goal' && of === 'jailed'),
  };
}

/** How many results a checker can have after so many nights. */
export function resultsAfter(nights: number, role: RoleFacts | undefined): number {
  let results = 0;
  for (let night = 1; night <= nights; night++) if (includesRound(role?.rounds ?? {}, night)) results++;
  return results;
}

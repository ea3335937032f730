import { type Problem, quote, unknownId } from '../../model/errors';
import { NONE } from '../../model/json';
import {
  type Ability,
  type EffectSpec,
  NIGHT_STAGE,
  optionsIn,
  type Preset,
  RUNOFF_STAGE,
  type Stage,
  stagesOf,
  type Targeting,
  VOTE,
} from '../../model/ruleset';
import { problemsOf } from '../../model/schemas/common';
import type { Effects } from '../../resolution/table/rulebook';
import { guarded } from '../../resolution/triggers/failure';

export function duplicates(parts: readonly { readonly id: string }[], path: string): Problem[] {
  const seen = new Set<string>();
  return parts.flatMap(({ id: subject }, index): Problem[] => {
    const isRepeat = seen.size === seen.add(subject).size;
    return isRepeat
      ? [{ code: 'duplicate', path: `${path}.${index}`, subject, message: `The id ${quote(subject)} is used twice.` }]
      : [];
  });
}

const idsOf = (parts: readonly { readonly id: string }[] = NONE) => parts.map(({ id }) => id);

/** Checks what the parts of a well-formed ruleset say of each other, and gathers the problems. */
export class ReferenceCheck {
  readonly problems: Problem[] = [];
  readonly #known: Record<'role' | 'faction' | 'stage' | 'effect', ReadonlySet<string>>;
  readonly #stages: readonly Stage[];

  constructor(
    private readonly preset: Preset,
    private readonly effects: Effects,
  ) {
    this.#stages = stagesOf(preset);
    this.#known = {
      role: new Set(idsOf(preset.roles)),
      faction: new Set(idsOf(preset.factions)),
      stage: new Set(idsOf(this.#stages)),
      effect: new Set(effects.keys()),
    };
  }

  ruleset(root: string): this {
    const { roles, factions, stages, abilities = NONE, effects, lineups } = this.preset;
    for (const [list, parts] of Object.entries({ roles, factions, stages }))
      this.problems.push(...duplicates(parts ?? NONE, `${root}.${list}`));
    this.require(
      factions.filter(({ kind }) => kind === 'town').length <= 1,
      `${root}.factions`,
      'Only one faction may be the town.',
    );
    this.#schedule(`${root}.stages`);
    this.#abilities(abilities, NONE, `${root}.abilities`);
    this.#effects(effects, `${root}.effects`);
    roles.forEach((role, index) => {
      const path = `${root}.roles.${index}`;
      this.id('faction', role.faction, `${path}.faction`);
      this.id('role', role.heirTo, `${path}.heirTo`);
      this.#abilities(role.abilities ?? NONE, abilities, `${path}.abilities`);
      this.#effects(role.traits, `${path}.traits`);
    });
    this.id('role', lineups?.filler, `${root}.lineups.filler`);
    lineups?.steps.forEach(({ role }, index) => this.id('role', role, `${root}.lineups.steps.${index}.role`));
    return this;
  }

  id(kind: 'role' | 'faction' | 'stage' | 'effect', id: string | undefined, path: string): void {
    const known = this.#known[kind];
    if (id !== undefined && !known.has(id)) this.problems.push(unknownId(kind, id, known, path));
  }

  require(holds: boolean, path: string, message: string): void {
    if (!holds) this.problems.push({ code: 'malformed', path, message });
  }

  effect(spec: EffectSpec, path: string): void {
    const code = this.effects.get(spec.type);
    this.id('effect', spec.type, `${path}.type`);
    const schema = code?.options;
    const faults = schema ? guarded(spec.type, () => problemsOf(schema, optionsIn(spec), path)) : NONE;
    this.problems.push(...faults);
    if (faults.length > 0) return;
    const {
      roles = NONE,
      needs = NONE,
      factions = NONE,
      stages = NONE,
      calls = NONE,
    } = guarded(spec.type, () => code?.mentions?.(spec)) ?? {};
    for (const role of [...roles, ...needs]) this.id('role', role, path);
    for (const faction of factions) this.id('faction', faction, path);
    for (const stage of [...stages, ...calls]) this.id('stage', stage, path);
    for (const stage of calls)
      this.require(!this.#stage(stage)?.phase, path, `The stage ${quote(stage)} is called, so it must have no phase.`);
  }

  #stage(id: string): Stage | undefined {
    return this.#stages.find((stage) => stage.id === id);
  }

  #schedule(path: string): void {
    for (const kind of ['night', 'day'])
      this.require(
        this.#stages.some(({ phase }) => phase === kind),
        path,
        `The ${kind} needs a stage.`,
      );
    this.require(
      !this.#stages.some(({ phase, ballot }) => phase === 'night' && ballot),
      path,
      'A stage of the night cannot have a ballot.',
    );
    const runoff = this.#stage(RUNOFF_STAGE);
    this.require(runoff?.ballot === true && !runoff.phase, path, 'The run-off must have a ballot and no phase.');
  }

  #effects(specs: readonly EffectSpec[] | undefined, path: string): void {
    specs?.forEach((spec, index) => {
      this.effect(spec, `${path}.${index}`);
    });
  }

  #abilities(own: readonly Ability[], shared: readonly Ability[], root: string): void {
    this.problems.push(...duplicates(own, root));
    own.forEach(({ id, stage = NIGHT_STAGE, targets, team, instant, compulsory, effects }, index) => {
      const path = `${root}.${index}`;
      const { count = 1, min = count, marked }: Targeting = targets === 'self' ? {} : targets;
      this.require(
        id !== VOTE && !idsOf(shared).includes(id),
        `${path}.id`,
        `Every player has an ability ${quote(id)} already.`,
      );
      this.id('stage', stage, `${path}.stage`);
      this.id('effect', marked, `${path}.targets.marked`);
      this.require(min <= count, `${path}.targets.min`, 'Must not be more than count.');
      this.require(
        !team || (count === 1 && targets !== 'self'),
        `${path}.targets`,
        "A team's ability takes one target.",
      );
      const canBeInstant = !team && !compulsory && this.#stage(stage)?.phase !== 'night';
      this.require(
        !instant || canBeInstant,
        `${path}.instant`,
        "An instant ability cannot be a team's, compulsory, or used at night.",
      );
      this.#effects(effects, `${path}.effects`);
    });
  }
}

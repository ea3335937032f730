import type { EffectSet } from '../../model/effect-set';
import { guarded } from '../../model/failure';
import { type Problem, quote, unknownId } from '../../model/errors';
import { NONE } from '../../model/json';
import {
  type Ability,
  type Argument,
  type Draw,
  type EffectSpec,
  NIGHT_STAGE,
  optionsIn,
  type Preset,
  RUNOFF_STAGE,
  type Stage,
  stagesOf,
  targetingOf,
  VOTE,
} from '../../model/ruleset';
import { problemsOf } from '../../model/schemas/common';
import { pathTo } from './paths';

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
    private readonly effects: EffectSet,
  ) {
    this.#stages = stagesOf(preset);
    this.#known = {
      role: new Set(idsOf(preset.roles)),
      faction: new Set(idsOf(preset.factions)),
      stage: new Set(idsOf(this.#stages)),
      effect: new Set(effects.types),
    };
  }

  ruleset(root: string): this {
    const { roles, factions, stages, groups, abilities = NONE, effects, lineups } = this.preset;
    for (const [list, parts] of Object.entries({ roles, factions, stages, groups }))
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
      this.id('faction', role.countsAs, `${path}.countsAs`);
      this.id('role', role.heirTo, `${path}.heirTo`);
      this.#abilities(role.abilities ?? NONE, abilities, `${path}.abilities`);
      this.#effects(role.traits, `${path}.traits`);
    });
    this.id('role', lineups?.filler, `${root}.lineups.filler`);
    lineups?.steps.forEach(({ role }, index) => this.id('role', role, `${root}.lineups.steps.${index}.role`));
    if (lineups?.picks) this.draw({ picks: lineups.picks }, `${root}.lineups`);
    return this;
  }

  draw({ base = {}, picks, filler }: Draw, path: string): this {
    const picked = picks.flatMap(({ of }) => of.flatMap(({ roles = {}, byCount = NONE }) => [roles, ...byCount]));
    for (const role of new Set([base, ...picked].flatMap((lineup) => Object.keys(lineup)))) this.id('role', role, path);
    this.id('role', filler, `${path}.filler`);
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
    const code = this.effects.find(spec.type);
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
    const held = guarded(spec.type, () => code?.holds?.(spec)) ?? {};
    for (const part of [...(held.scoped ?? NONE), ...(held.runs ?? NONE), ...(held.traits ?? NONE)])
      this.effect(part, pathTo(spec, part, path) ?? path);
    this.#abilities(guarded(spec.type, () => code?.grants?.(spec)) ?? NONE, NONE, `${path}.abilities`);
  }

  #stage(id: string): Stage | undefined {
    return this.#stages.find((stage) => stage.id === id);
  }

  #schedule(path: string): void {
    for (const kind of ['night', 'day'])
      this.require(
        this.#stages.some(({ phase, rounds, beforeNews }) => phase === kind && !rounds && !beforeNews),
        path,
        `The ${kind} needs a stage.`,
      );
    const day = this.#stages.filter(({ phase }) => phase === 'day');
    const early = this.#stages.filter(({ beforeNews }) => beforeNews);
    const areFirst = early.every((stage, index) => stage === day[index] && !stage.ballot);
    this.require(areFirst, path, 'The stages before the news must open the day, and have no ballot.');
    this.require(
      !this.#stages.some(({ phase, ballot }) => phase === 'night' && ballot),
      path,
      'A stage of the night cannot have a ballot.',
    );
    const areOwn = this.#stages.every(({ beforeNight, phase, ballot }) => !beforeNight || !(phase ?? ballot));
    this.require(areOwn, path, 'A stage before the night has no phase and no ballot.');
    const runoff = this.#stage(RUNOFF_STAGE);
    this.require(runoff?.ballot === true && !runoff.phase, path, 'The run-off must have a ballot and no phase.');
  }

  #argument({ kind, options = NONE, spare, default: usual }: Argument, path: string): void {
    const ids = idsOf(options);
    const isBareRole = kind === 'role' && ids.length === 0 && usual === undefined;
    this.require(
      !spare || isBareRole,
      `${path}.spare`,
      'A spare card is a `role`, with no `options` and no `default`.',
    );
    this.problems.push(...duplicates(options, `${path}.options`));
    this.require(
      kind === 'role' || (kind === 'option') === ids.length > 0,
      path,
      'An option needs `options`, and a text has none.',
    );
    this.require(
      usual === undefined || ids.length === 0 || ids.includes(usual),
      `${path}.default`,
      'Must be one of the options.',
    );
    if (kind === 'role') for (const role of [...ids, usual]) this.id('role', role, path);
  }

  #effects(specs: readonly EffectSpec[] | undefined, path: string): void {
    specs?.forEach((spec, index) => {
      this.effect(spec, `${path}.${index}`);
    });
  }

  #abilities(own: readonly Ability[], shared: readonly Ability[], root: string): void {
    this.problems.push(...duplicates(own, root));
    own.forEach(
      (
        {
          id,
          stage = NIGHT_STAGE,
          alsoIn = NONE,
          targets,
          team,
          appoints,
          whenOut,
          instant,
          optional,
          compulsory,
          effects,
          oneOf,
          argument,
        },
        index,
      ) => {
        const path = `${root}.${index}`;
        const { count, min, marked, unmarked } = targetingOf({ targets });
        this.require(
          id !== VOTE && !idsOf(shared).includes(id),
          `${path}.id`,
          `Every player has an ability ${quote(id)} already.`,
        );
        this.id('stage', stage, `${path}.stage`);
        this.id('effect', marked, `${path}.targets.marked`);
        this.id('effect', unmarked, `${path}.targets.unmarked`);
        for (const other of alsoIn) this.id('stage', other, `${path}.alsoIn`);
        const isByDay = [stage, ...alsoIn].every((each) => this.#stage(each)?.phase !== 'night');
        this.require(
          instant === true || (optional === true && isByDay) || alsoIn.length === 0,
          `${path}.alsoIn`,
          'Only an instant ability, or an optional one of the day, may have further stages.',
        );
        this.require(
          !instant || oneOf === undefined,
          `${path}.oneOf`,
          'An instant ability is final, so no other can replace it.',
        );
        if (argument) this.#argument(argument, `${path}.argument`);
        this.require(min <= count, `${path}.targets.min`, 'Must not be more than count.');
        this.require(
          !team || (count === 1 && targets !== 'self'),
          `${path}.targets`,
          "A team's ability takes one target.",
        );
        this.require(!appoints || team !== undefined, `${path}.appoints`, "Only a team's ability can appoint.");
        this.require(!whenOut || !team, `${path}.whenOut`, 'A player who is out has no part in his team.');
        const canBeInstant = !team && !compulsory && isByDay;
        this.require(
          !instant || canBeInstant,
          `${path}.instant`,
          "An instant ability cannot be a team's, compulsory, or used at night.",
        );
        this.#effects(effects, `${path}.effects`);
      },
    );
  }
}

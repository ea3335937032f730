// What a sound ruleset promises and cannot do. A saved game may have such parts, and plays on with them.
import { dequal } from 'dequal/lite';
import type { Place, Setting } from '../../model/effect';
import type { EffectSet } from '../../model/effect-set';
import { type Problem, quote } from '../../model/errors';
import { guarded } from '../../model/failure';
import { possibilitiesOf } from '../../model/form';
import { NONE } from '../../model/json';
import { type Hook, placesOf } from '../../model/places';
import {
  abilitiesIn,
  type Ability,
  type EffectSpec,
  fitsNoRound,
  type Ruleset,
  whyChatTells,
} from '../../model/ruleset';
import { pathTo } from './paths';

const WHERE: Record<Place, string> = {
  ability: 'in an ability',
  trait: "among a role's traits",
  table: "among a preset's effects",
};

/** What is read off a player or an ability as it stands, with no scene in which to weigh a condition. */
const UNCONDITIONAL: Record<Place, readonly Hook[]> = {
  ability: ['allows', 'repeats'],
  trait: ['forbids', 'bars', 'grants', 'disarms', 'joins', 'opensChats', 'mutes'],
  table: [
    'forbids',
    'bars',
    'grants',
    'disarms',
    'joins',
    'opensChats',
    'mutes',
    'beforeStage',
    'onBallot',
    'onVerdict',
    'afterStage',
    'decides',
    'onCall',
  ],
};

/** The ability with whose action an effect runs, however deep it stands, and whether it waits for the deaths. */
type Timing = Pick<Setting, 'ability' | 'isLate'>;

export interface Misfits {
  readonly problems: readonly Problem[];
  /** What comes too late inside `later`. Records made by 0.2.0 may have these, so only a new set-up is refused. */
  readonly late: readonly Problem[];
}

const misplaced = (path: string, subject: string, why: string): Problem => ({
  code: 'misplaced',
  path,
  subject,
  message: `${quote(subject)} cannot work here. ${why}`,
});

class MisfitCheck implements Misfits {
  readonly problems: Problem[] = [];
  readonly late: Problem[] = [];
  readonly #gifts = new Map<string, Ability>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly known: EffectSet,
  ) {}

  refuse(path: string, subject: string, why: string): void {
    this.problems.push(misplaced(path, subject, why));
  }

  effects(specs: readonly EffectSpec[], setting: Omit<Setting, 'ruleset'>, root: string): void {
    specs.forEach((spec, index) => {
      this.#effect(spec, setting, `${root}.${index}`);
    });
  }

  #effect(spec: EffectSpec, setting: Omit<Setting, 'ruleset'>, path: string, timing: Timing = setting): void {
    const { ruleset, known } = this;
    const why = this.#whyNot(spec, { ...setting, ruleset });
    const whyLate = timing.ability && timing.isLate && this.#whyNot(spec, { ...setting, ...timing, ruleset });
    if (why !== undefined) this.refuse(path, spec.type, why);
    else if (whyLate) this.late.push(misplaced(path, spec.type, whyLate));
    const held = guarded(spec.type, () => known.find(spec.type)?.holds?.(spec)) ?? {};
    const within = (parts: readonly EffectSpec[] | undefined, place: typeof setting, when?: Timing) => {
      for (const part of parts ?? NONE) this.#effect(part, place, pathTo(spec, part, path) ?? path, when);
    };
    const relays = possibilitiesOf(known.formOf(spec))?.filter((may) => may.type === 'relay') ?? [];
    const waits = relays.some(({ later }) => later);
    const inner = {
      ability: timing.ability,
      isLate: timing.isLate === true || relays.some(({ on }) => on === 'deaths'),
    };
    within(held.scoped, { ...setting, isHeld: true }, inner);
    within(
      held.runs,
      { place: 'ability', isHeld: true, argument: waits ? undefined : setting.argument },
      waits ? {} : inner,
    );
    within(held.traits, { place: 'trait', isMark: true });
    this.#granted(this.known.formOf(spec).grants, `${path}.abilities`);
  }

  abilities(abilities: readonly Ability[], root: string): void {
    abilities.forEach((ability, index) => {
      this.effects(
        ability.effects,
        { place: 'ability', ability, argument: ability.argument },
        `${root}.${index}.effects`,
      );
      if (ability.rounds && fitsNoRound(ability.rounds))
        this.refuse(`${root}.${index}.rounds`, ability.id, 'No round fits.');
    });
  }

  /** Events and choices know a granted ability by its id alone. */
  #granted(abilities: readonly Ability[], root: string): void {
    abilities.forEach((ability, index) => {
      const first = this.#gifts.get(ability.id) ?? ability;
      this.#gifts.set(ability.id, first);
      if (!dequal(first, ability))
        this.refuse(`${root}.${index}.id`, ability.id, 'Another ability is granted under this id.');
    });
    this.abilities(abilities, root);
  }

  #whyNot(spec: EffectSpec, setting: Setting): string | undefined {
    const { definition: meant, written } = this.known.formOf(spec);
    const { definition } = written;
    const places = definition.places ?? placesOf(meant);
    if (!places.includes(setting.place)) return `It belongs ${places.map((each) => WHERE[each]).join(' or ')}.`;
    if (setting.isHeld && UNCONDITIONAL[setting.place].some((hook) => meant[hook] !== undefined))
      return 'It cannot stand inside another effect.';
    if (setting.isMark && (meant.forbids ?? meant.bars))
      return 'It would change the menu of a player who is not told of it. Put it in the ability itself.';
    return guarded(spec.type, () => definition.misfit?.(spec, setting));
  }
}

export function misfits(ruleset: Ruleset, known: EffectSet): Misfits {
  const check = new MisfitCheck(ruleset, known);
  check.effects(ruleset.effects ?? NONE, { place: 'table' }, 'preset.effects');
  check.abilities(ruleset.abilities ?? NONE, 'preset.abilities');
  ruleset.roles.forEach((role, index) => {
    const { id, abilities = NONE, traits = NONE, heirTo, circle } = role;
    const path = `preset.roles.${index}`;
    check.effects(traits, { place: 'trait', role }, `${path}.traits`);
    check.abilities(abilities, `${path}.abilities`);
    const whyNoCircle = whyChatTells(ruleset, circle);
    if (whyNoCircle !== undefined) check.refuse(`${path}.circle`, id, whyNoCircle);
    if (heirTo === id) check.refuse(`${path}.heirTo`, id, 'A role cannot be its own heir.');
  });
  return check;
}

/** The abilities that a closed game cannot have: their menus and refusals would list the roles that it hides. */
export function closedMisfits(ruleset: Ruleset, known: EffectSet): Problem[] {
  const check = new MisfitCheck(ruleset, known);
  for (const { id, argument } of [...abilitiesIn(ruleset), ...known.grantedIn(ruleset)])
    if (argument?.kind === 'role' && !argument.options && !argument.spare)
      check.refuse('setup.disclose', id, 'It names any role, which would show them all. Give it `options`.');
  return check.problems;
}

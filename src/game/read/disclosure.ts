// What a view shows of the set-up.
import type { GameEvent } from '../../effects/events';
import { byId, unique } from '../../model/collections';
import type { EffectSet } from '../../model/effect-set';
import type { Disclosure } from '../../model/game';
import { frozenCopy, isRecord, NONE } from '../../model/json';
import type { Channel } from '../../model/play';
import type { Ability, Draw, EffectSpec, Role, Ruleset, SeenRuleset } from '../../model/ruleset';
import { mentionsIn } from '../../model/form';

/** The draw that the players are shown. One with no picks is a fixed lineup. */
export const shownDraw = ({ disclose, draw }: Disclosure): Draw | undefined =>
  disclose === 'lineup' || disclose === 'possible' ? draw : undefined;

type PartKind = 'role' | 'faction' | 'stage' | 'group';

/**
 * What the text under each key of an event, a role or a term stands for. Any other may be spelled like an id by chance.
 * `like` is left out: it may name a role that the ruleset lacks, so to show that role would be to say that there is one.
 */
const KINDS = new Map(
  Object.entries<readonly string[]>({
    role: ['role', 'roles', 'sought', 'heirTo'],
    faction: ['faction', 'factions', 'countsAs', 'wonBy'],
    stage: ['stage', 'alsoIn'],
    group: ['group', 'circle'],
  }).flatMap(([kind, keys]) => keys.map((key) => [key, kind as PartKind])),
);

/** The ids that a viewer has come across. */
class Heard {
  readonly #ids = new Set<string>();

  constructor(private readonly known: EffectSet) {}

  has(kind: PartKind): (part: { readonly id: string }) => boolean {
    return ({ id }) => this.#ids.has(`${kind} ${id}`);
  }

  add(kind: PartKind, ids: readonly string[] = NONE): void {
    for (const id of ids) this.#ids.add(`${kind} ${id}`);
  }

  data(value: unknown, key = ''): void {
    const kind = KINDS.get(key);
    if (Array.isArray(value)) for (const item of value) this.data(item, key);
    else if (isRecord(value)) for (const [name, part] of Object.entries(value)) this.data(part, name);
    else if (kind && typeof value === 'string') this.add(kind, [value]);
  }

  /** All that some abilities and effects name. */
  rules(abilities: readonly Ability[] = NONE, traits: readonly EffectSpec[] = NONE): void {
    const { known } = this;
    const forms = known.everyIn([...abilities.flatMap(({ effects }) => effects), ...traits]);
    this.data([abilities, traits]);
    for (const { argument } of [...abilities, ...forms.flatMap(({ grants }) => grants)])
      if (argument?.kind === 'role')
        this.add(
          'role',
          argument.options?.map(({ id }) => id),
        );
    for (const form of forms) {
      const { roles, needs, factions, stages, calls } = mentionsIn(form);
      this.data({ role: [roles, needs], factions, stage: [stages, calls] });
    }
  }
}

function grantedTo(events: readonly GameEvent[], ruleset: Ruleset, known: EffectSet): Ability[] {
  const ids = events.flatMap((event) => (event.type === 'granted' ? event.abilities : NONE));
  const grantable = ids.length > 0 ? known.grantedIn(ruleset) : NONE;
  return unique(ids).flatMap((id) => byId(grantable, id) ?? NONE);
}

/** A ruleset with only the parts that a viewer's events and chats name, and all that those name in turn. */
export function heardOf(
  ruleset: Ruleset,
  known: EffectSet,
  events: readonly GameEvent[],
  chats: readonly Channel[],
): SeenRuleset {
  const { roles, factions, stages = [], groups = [], abilities, effects, wakingOrder } = ruleset;
  const heard = new Heard(known);
  for (const { kind, group } of chats) heard.add(kind === 'faction' ? kind : 'group', [group]);
  for (const event of events) {
    if (event.type === 'phase') heard.add('stage', [event.stage.id]);
    else if (event.type === 'summary')
      for (const id of event.acted) heard.add(byId(factions, id) ? 'faction' : 'role', [id]);
    else if (event.type === 'allies')
      heard.data([event.members, { [event.kind]: event.group.replace(/(#\d+)+$/, '') }]);
    // Anybody can claim any role, and must not learn by that whether there is one.
    else if (!['said', 'overheard', 'will'].includes(event.type)) heard.data(event);
  }
  const granted = grantedTo(events, ruleset, known);
  heard.rules(granted);
  heard.rules(abilities, effects);
  const read = new Set<Role>();
  for (let count = -1; count < read.size;) {
    count = read.size;
    for (const role of roles.filter(heard.has('role')).filter((each) => !read.has(each))) {
      read.add(role);
      // Like `like`, a list of what may be spare can name roles that the ruleset lacks.
      heard.data({ ...role, spares: undefined });
      heard.rules(role.abilities, role.traits);
    }
  }
  return frozenCopy({
    ...ruleset,
    roles: roles.filter(heard.has('role')),
    factions: factions.filter((faction) => faction.kind === 'town' || heard.has('faction')(faction)),
    stages: stages.filter((stage) => stage.phase ?? heard.has('stage')(stage)),
    groups: groups.filter(heard.has('group')),
    ...(wakingOrder && { wakingOrder: NONE }),
    ...(granted.length > 0 && { granted }),
  });
}

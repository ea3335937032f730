// What the terms come to in a scene.
import stringify from 'safe-stable-stringify';
import type { Purpose } from '../../model/meaning';
import { isAlive, type Mark, type Player } from '../../model/players';
import { type Ability, includesRound } from '../../model/ruleset';
import type { Scene, Visit } from '../../model/scene';
import { type AnyOf, type CardCondition, type Condition, type Crowd, listOf, type Who } from './terms';

/** Any effect's scene. Terms send nothing and remember nothing. */
export type AnyScene = Omit<Scene<unknown, unknown, never>, 'recall' | 'remember'>;

/** The visit that a term is read in. What goes `bySight` does not see the `unseen`, and no disguise fools what `seesThrough`. */
export type Viewpoint = Visit & {
  readonly bySight?: boolean;
  readonly seesThrough?: boolean;
  /**
   * What each condition has come to, asked `of` each player or, with a `who`, starting `from` him.
   * Without it, every level of nesting would multiply the work.
   */
  readonly answers?: Record<'of' | 'from', Answers>;
};

type Answers = Map<Condition, Map<string, boolean>>;

const remembering = (visit: Viewpoint): Viewpoint =>
  visit.answers ? visit : { ...visit, answers: { of: new Map(), from: new Map() } };

const seen = <Item>({ bySight }: Viewpoint, items: readonly Item[], isUnseen: (item: Item) => boolean | undefined) =>
  bySight ? items.filter((item) => !isUnseen(item)) : items;
const byAbility = ({ ability }: Visit) => ability.unseen;
const byItself = ({ unseen }: Pick<Ability, 'unseen'>) => unseen;

const idsOf = (players: readonly Player[]) => players.map(({ id }) => id);

/** The others who are in play, round the table from a player's left. */
function roundFrom({ players }: AnyScene, id: string): string[] {
  const seat = players.findIndex((player) => player.id === id);
  return idsOf([...players.slice(seat + 1), ...players.slice(0, seat)].filter(isAlive));
}

function crowdOf(scene: AnyScene, visit: Viewpoint, crowd: Crowd, of: string): readonly string[] {
  switch (crowd) {
    case 'actor':
    case 'target':
      return [visit[crowd]];
    case 'targets':
      return visit.targets;
    case 'other':
      return visit.other === undefined ? visit.targets.filter((id) => id !== visit.target) : [visit.other];
    case 'visitors':
      return seen(visit, scene.visitsTo(of), byAbility).flatMap(({ actor }) => (actor === visit.actor ? [] : actor));
    case 'visited':
      return seen(visit, scene.visitsBy(of), byAbility).map(({ target }) => target);
    case 'attackers':
    case 'killers':
      return seen(visit, scene.blowsOn(of), byItself).flatMap(({ attacker, killed }) =>
        killed || crowd === 'attackers' ? attacker : [],
      );
    case 'neighbours':
      return roundFrom(scene, of).filter((_, index, { length }) => index === 0 || index === length - 1);
    case 'voters':
      return scene.votersFor(of);
    case 'victims':
      return idsOf(scene.players)
        .filter((id) => scene.sameSide(id, visit.actor))
        .flatMap((id) => scene.visitsBy(id).flatMap(({ ability, target }) => (ability.team ? target : [])));
    case 'jailed':
      return idsOf(scene.players.filter(({ status }) => status === 'jailed'));
    case 'out':
    case 'everybody':
      return idsOf(scene.players.filter((player) => isAlive(player) === (crowd === 'everybody')));
  }
}

/** The players whom a term means, in seat order. `subject` is the player who is being asked about. */
export function playersIn(scene: AnyScene, given: Viewpoint, who: Who, subject = given.target): string[] {
  if (typeof who === 'string') return scene.inSeatOrder(crowdOf(scene, given, who, subject));
  const visit = remembering(given);
  const { among = 'everybody', of, where, pick, count = 1 } = who;
  const anchors = of === undefined ? [subject] : playersIn(scene, visit, of, subject);
  const crowd = scene.inSeatOrder(anchors.flatMap((anchor) => crowdOf(scene, visit, among, anchor)));
  const found = where ? crowd.filter((id) => holds(scene, visit, where, id)) : crowd;
  if (pick === 'random') return scene.inSeatOrder(scene.shuffle(found, stringify([who, subject])).slice(0, count));
  if (pick === 'next')
    return scene.inSeatOrder(
      roundFrom(scene, anchors[0] ?? subject)
        .filter((id) => found.includes(id))
        .slice(0, count),
    );
  return pick ? found.slice(0, count) : found;
}

/** Whether something is one of those that are wanted, if any are. */
const isAmong = <Value>(wanted: AnyOf<Value> | undefined, ...found: readonly (Value | undefined)[]) =>
  wanted === undefined || listOf(wanted).some((each) => found.includes(each));

export const isTag = ({ effect }: Mark, id: string) => effect.type === 'tag' && effect.id === id;

/** The card that a check sees. */
export function lookOf(scene: AnyScene, { seesThrough }: Viewpoint, id: string): Pick<Player, 'role' | 'faction'> {
  const { role, faction } = seesThrough ? scene.player(id) : scene.appearance(id);
  return { role, faction };
}

export function fitsCard(
  scene: AnyScene,
  test: CardCondition,
  card: Pick<Player, 'role' | 'faction' | 'marks'>,
): boolean {
  const { like, tags = [] } = scene.role(card.role);
  const hasTag = (tag: string) => tags.includes(tag) || card.marks?.some((mark) => isTag(mark, tag));
  return (
    isAmong(test.role, card.role) &&
    isAmong(test.like, card.role, like) &&
    isAmong(test.faction, card.faction) &&
    (test.factionOf === undefined || listOf(test.factionOf).some((id) => scene.role(id).faction === card.faction)) &&
    (test.side === undefined ||
      isAmong(test.side, scene.ruleset.factions.find(({ id }) => id === card.faction)?.kind)) &&
    (test.tag === undefined || listOf(test.tag).some(hasTag))
  );
}

function serves(scene: AnyScene, abilities: readonly Ability[], purposes: AnyOf<Purpose> | 'anything'): boolean {
  return abilities.some((ability) => purposes === 'anything' || isAmong(purposes, ...scene.purposesOf(ability)));
}

function suffered(scene: AnyScene, visit: Viewpoint, id: string, was: NonNullable<Condition['was']>): boolean {
  if (was === 'visited') return crowdOf(scene, visit, 'visitors', id).length > 0;
  return scene.blowsOn(id).some(({ killed }) => was === 'attacked' || killed === (was === 'killed'));
}

function kindsOn(scene: AnyScene, id: string): readonly (string | undefined)[] {
  const { player, attack } = scene.threat ?? {};
  if (attack && player === id) return [attack.kind];
  return scene.departureOf(id)?.kinds ?? scene.blowsOn(id).map(({ kind }) => kind);
}

function fitsCount(
  scene: AnyScene,
  visit: Viewpoint,
  id: string,
  { of, atLeast = 0, atMost = Infinity }: NonNullable<Condition['count']>,
): boolean {
  const size = (who: number | Who) => (typeof who === 'number' ? who : playersIn(scene, visit, who, id).length);
  const found = size(of);
  return found >= size(atLeast) && found <= size(atMost);
}

function holdsFor(scene: AnyScene, visit: Viewpoint, test: Condition, id: string): boolean {
  const player = scene.player(id);
  const { seems, myTag, group, is, ally, named, can, did, was, kind, won, wonBy, count, chance, round, and, or, not } =
    test;
  const holdsToo = (other: Condition) => holds(scene, visit, other, id);
  return (
    fitsCard(scene, test, player) &&
    isAmong(test.status, player.status) &&
    isAmong(test.phase, scene.phase.kind) &&
    isAmong(test.argument, visit.argument) &&
    (test.nth === undefined || visit.targets[test.nth - 1] === id) &&
    (!round || includesRound(round, scene.phase.number)) &&
    (!seems || fitsCard(scene, seems, lookOf(scene, visit, id))) &&
    (myTag === undefined || player.marks?.some((mark) => isTag(mark, myTag) && mark.by === visit.actor) === true) &&
    (group === undefined || isAmong(group, ...scene.groupsOf(id))) &&
    (is === undefined || playersIn(scene, visit, is).includes(id)) &&
    (ally === undefined || ally === scene.sameSide(id, visit.actor)) &&
    (named === undefined ||
      named === [player.role, scene.role(player.role).like ?? player.role].includes(visit.argument ?? '')) &&
    (can === undefined || serves(scene, scene.abilitiesOf(id), can)) &&
    (did === undefined || serves(scene, seen(visit, scene.deedsOf(id), byItself), did)) &&
    (was === undefined || suffered(scene, visit, id, was)) &&
    (kind === undefined || isAmong(kind, ...kindsOn(scene, id))) &&
    (won === undefined || won === (scene.outcome?.winners.includes(id) ?? false)) &&
    (wonBy === undefined || isAmong(wonBy, scene.outcome?.faction ?? undefined)) &&
    (!count || fitsCount(scene, visit, id, count)) &&
    (!and || and.every(holdsToo)) &&
    (!or || or.some(holdsToo)) &&
    (!not || !holdsToo(not)) &&
    (chance === undefined || scene.draw(stringify([test, id])) < chance)
  );
}

function once(answers: Answers | undefined, test: Condition, id: string, ask: () => boolean): boolean {
  const known = answers?.get(test) ?? new Map<string, boolean>();
  const answer = known.get(id) ?? ask();
  answers?.set(test, known.set(id, answer));
  return answer;
}

/** Whether a condition holds of a player. None at all always does. */
export function holds(scene: AnyScene, given: Viewpoint, test: Condition | undefined, subject = given.target): boolean {
  if (!test) return true;
  if (test.who === undefined && !given.answers) return holdsFor(scene, given, test, subject);
  const visit = remembering(given);
  const { who } = test;
  const meets = (id: string) => once(visit.answers?.of, test, id, () => holdsFor(scene, visit, test, id));
  if (who === undefined) return meets(subject);
  return once(visit.answers?.from, test, subject, () => playersIn(scene, visit, who, subject).some(meets));
}

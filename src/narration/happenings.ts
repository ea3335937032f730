// What a line may say of who did what, in any language, going by the ruleset and the message alone.
import { groupBy, unique } from '../model/collections';
import type { GameEvent } from '../effects/events';
import { abilitiesIn, type Ability } from '../model/ruleset';
import type { Words } from '../model/words';
import type { Narrating } from './catalogue';
import { ofType } from '../facts/risks';
import { abilityOf, bookOf, argued, lineFor, timeOf } from './phrases';

/** The ability that a role or a team in a summary has used, if it has only one for the night. */
function soleAbilityOf(id: string, words: Narrating): { ability: Ability; isTeam: boolean } | undefined {
  const used = words.ruleset.roles.flatMap((role) =>
    (role.abilities ?? []).filter(
      (each) => (each.team ? role.faction : role.id) === id && timeOf(each, words) === 'night',
    ),
  );
  const [ability] = used;
  // Anybody may have been given another.
  if (!ability?.team && words.effects.grantedIn(words.ruleset).some(({ team }) => !team)) return undefined;
  return ability && used.every((each) => each.id === ability.id)
    ? { ability, isTeam: ability.team !== undefined }
    : undefined;
}

/** Each role or team of a summary, with what it must have done, and to whom if that is told. */
export function deedsOfNight({ acted, visits }: GameEvent<'summary'>, words: Narrating) {
  const byActor = groupBy(visits ?? [], ({ by }) => by);
  const deeds = acted.map((id) => ({
    actor: words.actor(id),
    ...soleAbilityOf(id, words),
    targets: byActor.get(id)?.map(({ target }) => target),
  }));
  // The news may go on to say whose vote the same actor took.
  const later = words.beside.flatMap((event) =>
    event.type === 'silenced' ? words.voice.silenced(event.player, words) : [],
  );
  return deeds.filter(
    ({ actor, ability }) => !later.some((line) => line.startsWith(`${actor} `)) || ability?.id !== words.silencer(),
  );
}

/** The event of a lost vote does not say what took it, but a ruleset may leave no doubt. */
export function silencerIn(words: Narrating): string | undefined {
  const sources = unique(
    ofType(bookOf(words).risks, 'silence').map(({ form, origin }) =>
      form.definition.saves ? 'coma' : (origin?.id ?? 'rules'),
    ),
  );
  return sources.length === 1 ? sources[0] : undefined;
}

function wasSentenced(player: string, { beside }: Narrating): boolean {
  return beside.some((event) => event.type === 'verdict' && event.jailed.includes(player));
}

/** Whether the verdict just before has said, in the voice's own sentence, that this player leaves, and he alone. */
export function goesWithoutSaying(player: string, { beside }: Narrating): boolean {
  const verdict = beside[beside.findIndex((event) => event.type === 'eliminated' && event.player === player) - 1];
  if (verdict?.type !== 'verdict' || verdict.pardoned?.length) return false;
  return ['most-votes', 'lot', 'host', 'confirmed'].includes(verdict.reason) && verdict.jailed.join() === player;
}

/**
 * For a player who left with his role shown: whether it takes his kin along, and whom if the town can see that. Who was
 * his kin stays a secret among several deaths.
 */
export function kinOf(
  { player, status, role }: GameEvent<'eliminated'>,
  words: Narrating,
): { kin?: string } | undefined {
  if (status === 'removed' || ofType(bookOf(words).role(role)?.risks ?? [], 'bind').length === 0) return undefined;
  const others = words.beside.flatMap((event) =>
    event.type === 'eliminated' &&
    event.status === status &&
    event.player !== player &&
    !wasSentenced(event.player, words)
      ? event.player
      : [],
  );
  const [kin] = others;
  if (kin === undefined) return words.beside.length > 0 ? undefined : {};
  return others.length === 1 && wasSentenced(player, words) ? { kin } : {};
}

/** An ability's use, to be put into words. Without `targets`, it was on somebody. */
export interface AbilityUse {
  readonly ability: string;
  readonly role?: string | undefined;
  readonly actor?: string | undefined;
  readonly targets?: readonly string[] | undefined;
  readonly argument?: string | undefined;
}

/** The voice's verb that says an argument as well, such as `confirm yes`. */
function arguedTemplate({ ability, argument }: AbilityUse, { voice }: Words): string | undefined {
  return argument === undefined ? undefined : lineFor(`${ability} ${argument}`, voice.deeds);
}

/** A deed's argument as it follows the verb, unless the verb has said it. */
export function leftUnsaid(subject: AbilityUse, ability: Ability | undefined, words: Words): string {
  return arguedTemplate(subject, words) === undefined ? argued(ability, subject.argument, words) : '';
}

/** The voice's verb for an ability, if it has one that fits: with a place for targets just where the ability takes them. */
export function templateOf(subject: AbilityUse, hasTarget: boolean, words: Words): string | undefined {
  const [{ ability }, { deeds }] = [subject, words.voice];
  const template =
    arguedTemplate(subject, words) ??
    lineFor(hasTarget ? ability : `${ability} self`, deeds) ??
    lineFor(ability, deeds);
  return template?.includes('{', 1) === hasTarget ? template : undefined;
}

/** Whether a deed had a target. Two roles may share an ability's id, and only one of them aim it. */
export function isAimed({ ability, role, actor, targets }: AbilityUse, words: Words): boolean {
  if (role !== undefined || !targets) return abilityOf(ability, role, words)?.targets !== 'self';
  const namesakes = [...abilitiesIn(words.ruleset).filter(({ id }) => id === ability), abilityOf(ability, role, words)];
  return targets.join() !== actor || !namesakes.some((each) => each?.targets === 'self');
}

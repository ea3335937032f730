// What the viewer was told of cards: his own, his allies', and those that were shown to him.
import type { GameEvent } from '../../effects/events';
import { isKnownToAllies, knowsAllies } from '../../resolution/state/groups';
import type { Card } from '../../facts/rulebook';
import type { Entry, Span } from '../timeline';
import type { Inquiry } from './inquiry';

/** A role and a faction by their ids, of which either may be untold. */
export interface Told {
  readonly role?: string | undefined;
  readonly faction?: string | undefined;
}

export function isAsTold(card: Card, { role = card.role.id, faction = card.faction.id }: Told): boolean {
  return role === card.role.id && faction === card.faction.id;
}

interface Telling {
  /** It was told with the deal, before anything could change. */
  readonly isDeal?: boolean;
}

function told(inquiry: Inquiry, player: string, span: Span & Telling, test: (card: Card) => boolean): void {
  const fits = (card: Card) => inquiry.cast.book.isInscrutable(card.role) || test(card);
  if (!span.isDeal) return inquiry.held(player, span, fits);
  inquiry.dealt(player, fits);
  inquiry.sighted(player, span, fits);
}

export function ownCard(inquiry: Inquiry, entry: Entry<GameEvent<'dealt' | 'became'>> & Telling): void {
  const { player, role, faction } = entry.heard;
  const { book } = inquiry.cast;
  told(inquiry, player, entry, (card) => {
    const posed = book.ruleset.role(card.role.poses.self ?? card.role.id);
    return isAsTold(book.card(posed, card.faction === card.role.faction ? posed.faction : card.faction), {
      role,
      faction,
    });
  });
}

/** A roster tells of everybody in play: of those who are on it, and that the others are not. */
export function roster(inquiry: Inquiry, entry: Entry<GameEvent<'allies' | 'grouped'>> & Telling): void {
  const { heard, out } = entry;
  const { cast, given } = inquiry;
  const isFaction = heard.type === 'allies' && heard.kind === 'faction';
  // Players may be brought into a group, and then a list of names may be of any of several with one id.
  const isOpen = !isFaction && cast.has('join');
  const members: readonly (Told & { player: string })[] =
    heard.type === 'allies' ? heard.members : heard.players.map((player) => ({ player }));
  const listed = new Map(members.map(({ player, role }) => [player, role]));
  const belongs = (card: Card) =>
    isFaction ? card.faction.id === heard.group && isKnownToAllies(card) : card.role.data.circle === heard.group;
  const isShownAs = ({ role: { poses, id } }: Card, role: string | undefined) =>
    role === undefined || role === (poses.allies ?? poses.self ?? id);

  for (const player of given.seats.ids) {
    if (listed.has(player))
      told(
        inquiry,
        player,
        entry,
        (card) => (isOpen || out.has(player) || belongs(card)) && isShownAs(card, listed.get(player)),
      );
    else if (!out.has(player) && !(isOpen && heard.type === 'grouped'))
      told(inquiry, player, entry, (card) => !belongs(card));
  }
  if (isFaction && given.viewer !== null)
    told(inquiry, given.viewer, entry, (card) => card.faction.id === heard.group && knowsAllies(card));
}

/** A grave shows the true card unless something buried him otherwise. One that shows less than it should proves that. */
export function grave(inquiry: Inquiry, entry: Entry<GameEvent<'eliminated'>>): void {
  const { cast, given } = inquiry;
  const { heard } = entry;
  if (given.rules.reveal === 'none') return;
  const isConcealed = heard.faction === undefined;
  const explains = (guise: string | undefined) =>
    guise === undefined ? isConcealed : !isConcealed && isAsTold(cast.book.card(cast.book.ruleset.role(guise)), heard);
  inquiry.held(heard.player, entry, (card, fate) => {
    if (!isConcealed && isAsTold(card, heard)) return true;
    const burials = cast.risksTo(fate, 'bury').filter(({ may }) => explains(may.as));
    return inquiry.anyAtWork(burials, fate);
  });
}

// What follows if something that is not known is taken to be true.
import type { Claim } from '../../model/play';
import { statesKnowledge } from '../../model/schemas/speech';
import type { Supposition } from '../options';
import type { Card } from '../../facts/rulebook';
import { isAsTold } from './cards';
import type { Inquiry } from './inquiry';
import { checked } from './results';

function isAsClaimed(card: Card, claim: Claim): boolean {
  return isAsTold(card, claim) && claim.hostile !== (card.faction.kind !== 'hostile');
}

/** A player had a result: he could make that check, and it showed this. */
function supposeResult(inquiry: Inquiry, by: string, claim: Claim, not = false): void {
  const { role, ...rest } = claim;
  const { player, ability, night, faction, hostile } = rest;
  const span = inquiry.given.timeline.spanOf(night);
  inquiry.held(by, span, (card, fate) =>
    inquiry.cast.isAble(card, fate, ({ id, purposes }) =>
      ability === undefined ? purposes.includes('investigate') : id === ability,
    ),
  );
  if ((role ?? faction ?? hostile) === undefined) return;
  checked(
    inquiry,
    { hearer: by, player, span },
    (check) => ability === undefined || (check.ability?.id ?? ability) === ability,
    // Some checks name a variant of a role as that role.
    (look) => (not ? !isAsClaimed(look, claim) : isAsClaimed(look, look.role.data.like === role ? rest : claim)),
  );
}

/** A claim is about the time when it was made, and not about the deal. */
function believe(inquiry: Inquiry, speaker: string): void {
  for (const entry of inquiry.given.timeline.entries) {
    const { heard } = entry;
    if (heard.type !== 'said' || heard.actor !== speaker) continue;
    for (const claim of heard.claims?.filter(statesKnowledge) ?? []) {
      if (claim.ability !== undefined) supposeResult(inquiry, speaker, claim);
      else inquiry.held(claim.player, entry, (card) => isAsClaimed(card, claim));
    }
  }
}

export function suppose(inquiry: Inquiry, suppositions: readonly Supposition[]): void {
  const claims = suppositions.filter((each) => 'player' in each);
  // What a player is supposed to be says which checks he has, so results come last.
  for (const { by, not = false, ...claim } of claims)
    if (by === undefined) inquiry.dealt(claim.player, (card) => isAsClaimed(card, claim) !== not);
  // No result can be trusted, and no card need have stayed what it was.
  if (inquiry.cast.has('anything')) return;
  for (const each of suppositions) if ('truthful' in each) believe(inquiry, each.truthful);
  for (const { by, not, ...claim } of claims) if (by !== undefined) supposeResult(inquiry, by, claim, not);
}

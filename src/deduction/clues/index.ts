// All the clues that a viewer has about one cast.
import type { Cast } from '../cast';
import type { Supposition } from '../options';
import type { Entry } from '../timeline';
import { grave, isAsTold, ownCard, roster } from './cards';
import { dawn } from './dawn';
import { goingOn } from './going-on';
import { type Given, Inquiry } from './inquiry';
import { death, openUse, summary } from './nights';
import { lesson } from './results';
import { suppose } from './suppositions';

/** Reads what was told with the deal, before any effect could act, and returns the rest. */
function readDeal(inquiry: Inquiry): readonly Entry[] {
  const { entries } = inquiry.given.timeline;
  const [first, ...rest] = entries.slice(
    Math.max(
      0,
      entries.findIndex(({ heard }) => heard.type === 'dealt'),
    ),
  );
  if (first?.heard.type !== 'dealt') return entries;
  ownCard(inquiry, { ...first, heard: first.heard, isDeal: true });
  const fates = inquiry.fatesOf(first.heard.player);
  const groups = new Set<string>();
  for (const [index, entry] of rest.entries()) {
    const { heard } = entry;
    if (heard.type !== 'allies' && heard.type !== 'grouped') return rest.slice(index);
    const isFaction = heard.type === 'allies' && heard.kind === 'faction';
    // A group that he was brought into as the game began hears its roster after other changes.
    const isBornInto = isFaction || fates.every(({ dealt }) => dealt.data.circle === heard.group);
    const group = [isFaction, heard.group].join();
    if (!isBornInto || groups.has(group)) return rest.slice(index);
    groups.add(group);
    roster(inquiry, { ...entry, heard, isDeal: true });
  }
  return [];
}

function read(inquiry: Inquiry, entry: Entry): void {
  const { heard } = entry;
  if ('teacher' in heard) lesson(inquiry, heard, entry);
  else if (heard.type === 'became') ownCard(inquiry, { ...entry, heard });
  else if (heard.type === 'allies' || heard.type === 'grouped') roster(inquiry, { ...entry, heard });
  else if (heard.type === 'summary') {
    summary(inquiry, { ...entry, heard });
    dawn(inquiry, entry);
  } else if (heard.type === 'used' && heard.openly) openUse(inquiry, { ...entry, heard });
  else if (heard.type === 'revealed' || heard.type === 'ended') {
    for (const shown of heard.type === 'ended' ? heard.roles : [heard])
      inquiry.held(shown.player, entry, (card) => isAsTold(card, shown));
  } else if (heard.type === 'eliminated') {
    grave(inquiry, { ...entry, heard });
    if (heard.status === 'dead') death(inquiry, { ...entry, heard });
  }
}

export function inquiryInto(cast: Cast, given: Given, suppositions: readonly Supposition[]): Inquiry {
  const inquiry = new Inquiry(cast, given);
  const later = readDeal(inquiry);
  // An effect that does not say what it may do may change any card, and send any event.
  if (!cast.has('anything')) {
    for (const entry of later) read(inquiry, entry);
    goingOn(inquiry);
  }
  suppose(inquiry, suppositions);
  return inquiry;
}

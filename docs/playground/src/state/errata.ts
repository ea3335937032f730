// What the players have heard wrongly, or not yet. It is kept with the game until the host has told them.
import type { Delivery, Errata } from 'mafia-engine';
import type { Save } from './save';

/** These are on the page already: as headings, as the picture's arrows, and as the outcome. */
const SHOWN_ELSEWHERE = ['phase', 'voted', 'unvoted', 'ended'];

export const isNews = ({ to, event }: Delivery) =>
  !SHOWN_ELSEWHERE.includes(event.type) && (to === 'all' || event.type !== 'used');

export const isEmpty = ({ retracted, untold }: Errata) => retracted.length + untold.length === 0;

/** One list of deliveries, less one copy of each in the other. */
export function less(deliveries: readonly Delivery[], others: readonly Delivery[]): Delivery[] {
  const keys = others.map((each) => JSON.stringify(each));
  return deliveries.filter((each) => {
    const found = keys.indexOf(JSON.stringify(each));
    if (found >= 0) keys.splice(found, 1);
    return found < 0;
  });
}

/** Adds a correction to those that the players have yet to hear of. What one takes back and the other tells cancels out. */
export function withErrata(save: Save, { retracted = [], untold = [] }: Partial<Errata>): Save {
  const earlier = save.errata;
  const errata = {
    retracted: [...less(earlier.retracted, untold), ...less(retracted, earlier.untold)].filter(isNews),
    untold: [...less(earlier.untold, retracted), ...less(untold, earlier.retracted)].filter(isNews),
  };
  return { ...save, errata };
}

/** What play has brought about once more need not be taken back. */
export function withNews(save: Save, news: readonly Delivery[]): Save {
  return { ...save, errata: { ...save.errata, retracted: less(save.errata.retracted, news) } };
}

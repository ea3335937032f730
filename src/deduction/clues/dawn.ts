// What a notice that a trait gives at dawn proves, such as a bear's growl, and what the lack of it does.
import { dequal } from 'dequal/lite';
import { type Condition, listOf } from '../../effects/language/terms';
import { ofType, type Risk } from '../../facts/risks';
import type { Entry } from '../timeline';
import type { Inquiry } from './inquiry';
import { all, any, not, ofCard, type Proposition } from './propositions';
import { proved } from './results';
import { Terms } from './terms';

/** Whether a rule is a trait that looks at its own bearer at dawn, and tells him or everybody. */
function isSign({ origin, relays, may }: Risk<'tell'>): boolean {
  const waits = relays.filter((relay) => relay.may.later ?? relay.may.on ?? relay.may.among);
  return (
    !origin && waits.length === 1 && waits[0]?.may.on === 'dawn' && (may.openly === true || may.whom !== 'anybody')
  );
}

/** What was heard between a night's summary and the next stage, and who was in play as it dawned. */
function morningAfter({ given, cast }: Inquiry, summary: Entry): { news: Entry['heard'][]; table: Entry } | undefined {
  const after = given.timeline.entries.slice(given.timeline.entries.indexOf(summary));
  const end = after.findIndex(({ heard }) => heard.type === 'phase');
  const out = after[end]?.out;
  if (!out) return undefined;
  const news = after.slice(0, end).map(({ heard }) => heard);
  // The night's victims have left by dawn. A verdict, a return, or a death that waits for its time may come after it.
  const isSettled =
    news.every((heard) => heard.type !== 'revived' && (heard.type !== 'eliminated' || heard.status === 'dead')) &&
    !ofType(cast.risks, 'attack', 'kill').some(({ relays }) => relays.some(mayFollowDawn));
  return { news, table: { ...summary, out, passing: isSettled ? new Set() : summary.passing } };
}

const mayFollowDawn = ({ may }: Risk<'relay'>) => may.on === 'dawn' || may.on === 'stage' || may.on === 'dealt';

/** Whether a rule told the viewer anything. */
function hasFired(inquiry: Inquiry, table: Entry, { role, relays, may }: Risk<'tell'>): Proposition {
  const { cast, given } = inquiry;
  const isSure = relays.every((relay) => relay.may.always);
  const terms: Condition = {
    status: 'alive',
    and: relays.flatMap((relay) => listOf(relay.may.if as Condition | undefined)),
  };
  return any(
    (may.openly ? given.seats.ids : listOf(given.viewer ?? undefined)).map((bearer) =>
      all(
        ofCard(
          bearer,
          (card) => card.role === role,
          (card, fate) => !isSure || card.role !== role || cast.risksTo(fate, 'disarm').length > 0,
        ),
        any(new Terms(inquiry, table, { actor: bearer, target: bearer }).found('target', bearer, terms).values()),
      ),
    ),
  );
}

export function dawn(inquiry: Inquiry, summary: Entry): void {
  const rules = ofType(inquiry.cast.risks, 'tell').filter(({ may }) => may.notice);
  const morning = rules.some(isSign) ? morningAfter(inquiry, summary) : undefined;
  if (!morning) return;
  for (const rule of rules) {
    const alike = rules.filter(({ may }) => dequal(may.notice, rule.may.notice));
    if (alike[0] !== rule || !alike.every(isSign)) continue;
    const fired = any(alike.map((each) => hasFired(inquiry, morning.table, each)));
    const isHeard = morning.news.some((heard) => heard.type === 'notice' && dequal(heard.text, rule.may.notice));
    proved(inquiry, (isHeard ? fired : not(fired)).yes, morning.table, false);
  }
}

// What it proves that the game went on: nobody had won, by the count or by a preset's own condition.
import { byId, must, unique } from '../../model/collections';
import { phaseId } from '../../model/play';
import { stagesOf } from '../../model/ruleset';
import type { CompiledFaction } from '../../resolution/state/ruleset';
import type { Cast, Roles } from '../cast';
import { ofType, type Risk } from '../../facts/risks';
import type { Card } from '../../facts/rulebook';
import type { Inquiry, Test } from './inquiry';
import { unmet } from './unmet';

const countedWith = ({ role, faction }: Card) => (faction === role.faction ? role.countsAs : faction);

/** What may keep a faction's win from ending the game. One effect may also first hand it to a side that another bars. */
function obstaclesTo(cast: Cast, faction: CompiledFaction): Risk<'prolong'>[] {
  const endings = ofType(cast.risks, 'end');
  return ofType(cast.risks, 'prolong').filter(({ may: { factions = [], sides = [] }, form }) => {
    const bars = ({ id, kind }: CompiledFaction) => factions.includes(id) || sides.includes(kind);
    const isBarred = ({ may }: Risk<'end'>) =>
      may.faction === undefined || bars(cast.book.ruleset.faction(may.faction));
    return bars(faction) || endings.some((ending) => ending.form !== form && isBarred(ending));
  });
}

/** Those who, by being in play, may keep a faction from its win. */
function spoilersOf(cast: Cast, faction: CompiledFaction | undefined): Roles {
  const obstacles = faction ? obstaclesTo(cast, faction) : [];
  return new Set(
    cast.fates.filter(({ risks }) => obstacles.some((risk) => risk.on !== 'holder' || risks.includes(risk))),
  );
}

/** The usual count has no winner, if each player whose side may have changed is on the one that suits. */
function byTheCount({ cast, given }: Inquiry): Test {
  const sides = unique(cast.fates.flatMap(({ cards }) => [...cards.keys()].map(countedWith)));
  const hostile = sides.filter(({ kind }) => kind === 'hostile');
  const isHostile = (card: Card) => countedWith(card).kind === 'hostile';
  const byParity = given.rules.victory === 'parity';
  const groups = [
    byParity ? new Set(cast.fates) : cast.whoMay((card) => countedWith(card).kind === 'town'),
    cast.whoMay(isHostile),
    cast.whoMust(isHostile),
    spoilersOf(cast, cast.book.ruleset.town),
    ...hostile.flatMap((side) => [cast.whoMay((card) => countedWith(card) === side), spoilersOf(cast, side)]),
  ];
  return {
    groups,
    holds(counts) {
      const [rivals = 0, most = 0, fewest = 0, spoilers = 0] = counts;
      if (fewest === 0 && spoilers > 0) return true;
      if (most === 0) return false;
      if (byParity ? 2 * Math.max(1, fewest) < rivals : rivals > 0) return true;
      let camps = 0;
      for (const [index, { solo }] of hostile.entries()) {
        const [members = 0, ownSpoilers = 0] = counts.slice(4 + 2 * index);
        if (members > 0 && ownSpoilers > 0) return true;
        camps += solo ? members : Math.min(members, 1);
      }
      return most > 1 && camps > 1;
    },
  };
}

function testsOf(inquiry: Inquiry): Test[] {
  const { cast } = inquiry;
  const { ruleset } = cast.book;
  const own = ofType(must(cast.fates[0]).risks, 'end').flatMap(({ may, form }) => {
    if (
      may.if === undefined ||
      may.faction === undefined ||
      !cast.book.table.some((risk) => risk.isInnate && risk.form.written.spec === form.written.spec)
    )
      return [];
    const side = ruleset.faction(may.faction);
    const hasMembers = cast.whoMust(({ faction }) => faction === side).size > 0;
    return hasMembers && obstaclesTo(cast, side).every((risk) => risk.form === form)
      ? unmet(cast, side.id, may.if)
      : [];
  });
  return [byTheCount(inquiry), ...own];
}

/** The win is not checked while a stage that holds it back is still to come. Those that are called come first. */
function isJudgedIn({ cast }: Inquiry, stage: string): boolean {
  const stages = stagesOf(cast.book.ruleset.data);
  const isScheduled = byId(stages, stage)?.phase !== undefined;
  return stages.every(({ holdsVictory, phase }) => !holdsVictory || (isScheduled && !phase));
}

export function goingOn(inquiry: Inquiry): void {
  const { timeline, stage } = inquiry.given;
  const moments = timeline.entries.flatMap(({ heard, moment, out }) => {
    if (heard.type !== 'phase' || out.size !== moment) return [];
    const opensPhase = heard.phase.id === phaseId(heard.phase.kind, heard.phase.number);
    return opensPhase || isJudgedIn(inquiry, heard.stage.id) ? moment : [];
  });
  if (stage !== undefined && isJudgedIn(inquiry, stage)) moments.push(timeline.now);
  // A preset can keep even an empty table from its draw.
  const judged = unique(moments).filter((moment) => moment < timeline.order.length);
  for (const test of testsOf(inquiry)) for (const moment of judged) inquiry.counted(moment, test);
}

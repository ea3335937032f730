import * as v from 'valibot';
import { LIMITS } from '../limits';
import type { Rules } from '../rules';
import { fields, type SchemaOf, whole } from './common';

export const rulesSchema = fields({
  firstPhase: v.picklist(['night', 'day']),
  victory: v.picklist(['parity', 'elimination']),
  ties: v.picklist(['lot', 'nobody', 'runoff', 'all', 'first']),
  checks: v.picklist(['faction', 'role']),
  reveal: v.picklist(['role', 'faction', 'none']),
  summary: v.picklist(['deaths', 'roles', 'targets']),
  quietRounds: whole(1, LIMITS.quietRounds),
  majority: v.picklist(['none', 'required', 'ends-day']),
  voteNobody: v.boolean(),
  secretBallot: v.union([v.boolean(), v.literal('until-close')]),
  peacefulFirstNight: v.boolean(),
  teamPick: v.picklist(['leader', 'most-named', 'vote', 'unanimous']),
  teamBlock: v.picklist(['carrier', 'all-namers']),
  blindPicks: v.boolean(),
  nights: v.boolean(),
  multitasking: v.boolean(),
  noResult: v.boolean(),
  selfVote: v.boolean(),
  lockedVotes: v.boolean(),
  runoff: v.picklist(['narrows', 'once', 'open']),
  tiedVote: v.boolean(),
  deadlock: v.picklist(['nobody', 'lot']),
  lastWords: v.boolean(),
  whispers: v.optional(v.picklist(['none', 'announced', 'secret'])),
  wills: v.optional(v.boolean()),
}) satisfies SchemaOf<Rules>;

export const someRulesSchema = v.partial(rulesSchema);

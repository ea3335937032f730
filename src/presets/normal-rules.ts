// What `normal` shares with its named set-ups, which carry only the roles that they deal.
import type { Rules } from '../model/rules';

export const normalRules: Partial<Rules> = {
  firstPhase: 'day',
  victory: 'parity',
  majority: 'ends-day',
  voteNobody: true,
  ties: 'nobody',
  checks: 'faction',
  reveal: 'role',
  multitasking: false,
  noResult: true,
};

/** With no night, every day must jail somebody. */
export const nightlessRules: Partial<Rules> = {
  ...normalRules,
  nights: false,
  majority: 'none',
  voteNobody: false,
  ties: 'lot',
};

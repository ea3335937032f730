export * from './effects';
export * from './game/functions';
export { createEngine } from './game/engine';
export { defineAbility, definePreset, defineRole } from './model/define';
export { derivePreset, deriveRole } from './model/derive';
export { defineEffect } from './model/effect';
export { isRuleError, RuleError } from './model/errors';
export { field } from './model/fields';
export { LIMITS } from './model/limits';
export { Priority } from './model/priority';

export type { EventFields, GameEvent } from './effects/events';
export type {
  AnyOf,
  CardCondition,
  Condition,
  Crowd,
  Described,
  Lasts,
  Selection,
  RoleSelection,
  WhichRole,
  Who,
} from './effects/language/terms';
export type { Command, CommandFields } from './game/command';
export type { Engine } from './game/engine';
export type { Explanation, Fact, FactFields, Question } from './game/explain/facts';
export type { Errata } from './game/read/errata';
export type { HostView } from './game/read/host-view';
export type { Delivery } from './game/read/news';
export type { MissedTurns, Standing } from './game/read/progress';
export type { Amendment, Conflict, Correction, GameRecord, Replay } from './game/records';
export type { Call } from './game/script/call';
export type { SetupDraft, SetupReport } from './game/setup/check';
export type { SeenPlayer, View, ViewUpdate } from './knowledge/view';
export type { AbilityIdOf, PresetDraft } from './model/define';
export type { PresetChanges, Recipe, RoleChanges, RoleModifier } from './model/derive';
export type {
  Bearing,
  Declarations,
  Effect,
  EffectDefinition,
  EffectPlugin,
  EventOf,
  Held,
  Mentions,
  Place,
  Schema,
  Setting,
} from './model/effect';
export type { ErrorCode, ErrorDetails, Illegality, Problem, Unavailability } from './model/errors';
export type { Cause, CoreEventFields, Falsehood, Identity, Tagged, Verdict, Weight } from './model/events';
export type { Field } from './model/fields';
export type { Disclose, Game, Memory, Setup } from './model/game';
export type * from './model/hooks';
export type { Json } from './model/json';
export type { Lesson, Possibility, Purpose, Reading } from './model/meaning';
export type { Action, Channel, Claim, LegalAction, OpenStage, Outcome, Phase, Speech } from './model/play';
export type { Exit, Gender, Mark, Person, Player, Seat, Usage } from './model/players';
export type { Rules } from './model/rules';
export type {
  Ability,
  Argument,
  Brought,
  Draw,
  EffectSpec,
  Faction,
  Group,
  Lineup,
  LineupPlan,
  Pickable,
  PossibleLineup,
  Preset,
  Role,
  Rounds,
  Ruleset,
  SeenRuleset,
  Stage,
  Talks,
  Targeting,
  Text,
  Names,
} from './model/ruleset';
export type * from './model/scene';
export type { MissReason } from './model/reasons';
export type { EffectWords } from './model/words';

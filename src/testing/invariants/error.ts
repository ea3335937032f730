import type { GameRecord } from '../../game/records';

/** The promises that {@link checkInvariants} checks. */
export type InvariantName =
  | 'ends-once'
  | 'frozen-json'
  | 'repeatable'
  | 'survives-storage'
  | 'order-free'
  | 'seat-order-free'
  | 'trait-order-free'
  | 'accepts-what-is-offered'
  | 'awaits-the-unanswered'
  | 'leaves-once'
  | 'events-only-grow'
  | 'labels-lead-back'
  | 'same-events-same-view'
  | 'hides-roles'
  | 'hides-night-choices'
  | 'hides-blocked-actions'
  | 'hides-carrier'
  | 'hides-whether-block-took';

const COMMANDS_SHOWN = 12;

function described({ setup: { preset, ...setup }, commands }: GameRecord, index: number): string[] {
  const skipped = Math.max(0, commands.length - COMMANDS_SHOWN);
  return [
    '',
    `error.records[${index}], on the preset ${JSON.stringify(preset.id)}: ${JSON.stringify(setup)}`,
    ...(skipped > 0 ? [`  … ${skipped} earlier commands`] : []),
    ...commands.slice(skipped).map((command, at) => `  ${skipped + at}: ${JSON.stringify(command)}`),
  ];
}

/** An invariant that does not hold. Its message says what differs, and lists the last commands that led there. */
export class InvariantError extends Error {
  override readonly name = 'InvariantError';
  readonly invariant: InvariantName;
  /** The game that shows it, or the two games that should have been alike. Pass one to `replay`. */
  readonly records: readonly GameRecord[];

  /** @internal */
  constructor(
    invariant: InvariantName,
    finding: string,
    records: readonly GameRecord[],
    options?: { cause?: unknown },
  ) {
    super(
      [`The invariant "${invariant}" does not hold. ${finding}`, ...records.flatMap(described)].join('\n'),
      options,
    );
    this.invariant = invariant;
    this.records = records;
  }
}

import * as v from 'valibot';
import type { ErrorDetails, Problem } from '../model/errors';
import { LIMITS } from '../model/limits';
import { list, parse, whole } from '../model/schemas/common';
import { cleanText } from '../model/storable';
import type { Catalogue, Narrating } from './catalogue';
import { type Line, passage } from './formats';

/** A chat message has room for only so much of what somebody typed, and for so many problems. */
const MAX_QUOTED = LIMITS.name;
const MAX_PROBLEMS = 10;

const clipped = v.pipe(
  v.string(),
  v.transform((text) => cleanText(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text)),
);
const optionalText = v.optional(clipped);
const optionalCount = v.optional(whole(0));

function codeOf<Code extends string>(lines: Record<Code, unknown>) {
  return v.picklist(Object.keys(lines) as Code[]);
}

function problemsSchema({ problems }: Catalogue) {
  const entries = { path: clipped, message: clipped, subject: optionalText, suggestion: optionalText };
  return list(v.object({ code: codeOf(problems), ...entries }), LIMITS.records);
}

export const REASONS = [
  ...(['not-theirs', 'not-now', 'spent', 'taken-away', 'no-targets', 'count', 'duplicate'] as const),
  ...(['compulsory', 'out', 'self', 'self-only', 'ally', 'repeat', 'not-candidate', 'barred', 'argument'] as const),
  ...(['changes', 'speeches', 'channel', 'whisper', 'muted'] as const),
];

function errorSchema(catalogue: Catalogue) {
  const details = v.object({
    reason: v.optional(v.picklist(REASONS)),
    player: optionalText,
    candidates: v.optional(list(clipped, LIMITS.players)),
    ability: optionalText,
    role: optionalText,
    effect: optionalText,
    count: optionalCount,
    min: optionalCount,
    path: optionalText,
    problems: v.optional(problemsSchema(catalogue)),
    index: optionalCount,
  } satisfies Record<keyof ErrorDetails, unknown>);
  return v.object({ code: codeOf(catalogue.errors), message: v.optional(clipped, ''), details });
}

function worded(problems: readonly Problem[], words: Narrating): string[] {
  return problems.map((problem) => words.catalogue.problems[problem.code](problem, words));
}

export function problemLines(given: unknown, words: Narrating): Line[] {
  const { catalogue } = words;
  const problems = parse(problemsSchema(catalogue), given, 'problems');
  return passage([worded(problems, words)]);
}

export function errorLines(given: unknown, words: Narrating): Line[] {
  const { catalogue } = words;
  const { code, message, details } = parse(errorSchema(catalogue), given, 'error');
  const { problems = [] } = details;
  const listed = worded(problems.slice(0, MAX_PROBLEMS), words);
  const headline = catalogue.errors[code]({ ...details, message }, words);
  return passage([headline, listed, problems.length > MAX_PROBLEMS ? '…' : '']);
}

// A preset that the host pasted as JSON.
import { type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { checkSetup, type Preset, type Problem } from 'mafia-engine';

export type SyntaxFault = ReturnType<typeof printParseErrorCode>;

export interface Pasted {
  readonly preset?: Preset;
  /** The first place at which the text is not JSON. */
  readonly syntax?: { readonly fault: SyntaxFault; readonly offset: number };
  /** What the library has against it. */
  readonly errors: readonly Problem[];
}

/** The text as a tree that knows where each value stands. There is none if the text is nested too deeply to read. */
export function treeOf(text: string, faults: ParseError[] = []) {
  try {
    // A byte order mark becomes a space, so that every offset holds.
    return parseTree(text.replace(/^\ufeff/, ' '), faults, { disallowComments: true });
  } catch {
    return undefined;
  }
}

export function readPreset(text: string): Pasted {
  const faults: ParseError[] = [];
  const tree = treeOf(text, faults);
  const [first] = faults;
  if (first) return { syntax: { fault: printParseErrorCode(first.error), offset: first.offset }, errors: [] };
  if (!tree) return { syntax: { fault: 'InvalidSymbol', offset: 0 }, errors: [] };
  const preset = JSON.parse(text.trim()) as Preset;
  const { errors } = checkSetup({ preset });
  return errors.length > 0 ? { errors } : { preset, errors };
}

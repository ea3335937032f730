/**
 * How orders are written in one language. Each rule is a list of forms with commas between them.
 *
 * | In a form | Stands for |
 * | --- | --- |
 * | `word`, `:` | That word or sign, in any case. `-` is any dash, `→` any arrow, `.` a sentence's end, `"` any quotation mark. |
 * | `<rule>` | Any form of that rule. A grammar may add rules of its own. |
 * | `a\|b`, `a?`, `a*` | Either; once or not at all; any number of times |
 * | `<verb>`, `<verb -ing -ed>` | The verb of an ability; one whose first word has such an ending. Any slot takes endings. |
 * | `<player>`, `<seat>` | A target by name; a target by number |
 * | `<other>` | A name that is no target, as Bob is in "Anna instead of Bob" |
 * | `<author>` | The author's own name, role or side |
 * | `<option>`, `<text>` | What an ability takes besides its targets |
 * | `<today>`, `<number>` | The number of this day or night; any number |
 * | `<word>`, `<stranger>` | Any word; one that no grammar has |
 * | `<comma>`, `<end>` | A comma; the end of a clause |
 */
export interface OrderGrammar {
  /**
   * Plain phrases with commas between them, by an ability's id. The first is the one that players are shown. Those under
   * `ballot` serve every vote and election, and those under `any` whichever ability the player has.
   */
  readonly verbs: Readonly<Record<string, string>>;
  readonly rules: Readonly<Record<Rule, string>> & Readonly<Record<string, string>>;
  /** The words for the first seat, the second and so on, with commas between a seat's words. */
  readonly seats?: readonly string[];
  /** What stands for a name in a sample order, and what joins two names there. */
  readonly sample: { readonly name: string; readonly and: string };
}

/** The kinds of order, from the surest. Each is a whole clause, between any `lead` and any `tail`. */
export const KINDS = [
  // The author says what he does: "I vote Bob", "Vote: Bob".
  'statement',
  // It could be said to somebody else, so in a thread it must open its sentence: "vote Bob".
  'command',
  // It is an order in private or in bold: "I'll vote Bob".
  'plan',
  // It has no verb, so it must be all that was written: "Bob", "yes".
  'bare',
] as const;

/** The rules that mean something in an order. */
export const MEANINGS = [
  'unvote',
  'cancel',
  'pass',
  'refusal',
  'self',
  'speaker',
  'them',
  'nobody',
  'yes',
  'no',
  'guilty',
  'innocent',
] as const;

/** The rules for the words around an order. */
export const SURROUNDINGS = [
  // What may stand before and after it in its clause.
  'lead',
  'tail',
  // What may end a verb as it is shown, and be left out.
  'preposition',
  // What makes a vote hostile, and so no vote in an election.
  'against',
  // What makes a command a call on the others: "guys, lynch Bob"; what reads the same as such a call: "vote Bob".
  'appeal',
  'imperative',
  // The ways to pass that do so only at night: "staying home".
  'idle',
  // What shows that a player is named, and is not the target: "anyone but".
  'contrary',
  // What makes an order the team's; what makes it somebody else's.
  'team',
  'others',
  // What opens a few words that say how or why: "to be safe".
  'adjunct',
  // What opens its author's reasons; what leaves the words before it behind, as "so" does.
  'reason',
  'turn',
  // What governs an order that follows, and what may stand between: "I'm not" "going to".
  'denial',
  'condition',
  'question',
  'hedge',
  'report',
  'auxiliary',
  // What follows an order and shows that it was only spoken of: "is a mistake"; what opens so, and stands by it: "is scum".
  'remark',
  'approval',
  // A later clause that puts another target in an order's place; one that takes the order back or leaves it in doubt.
  'correction',
  'afterthought',
  // The same, but only within the order's sentence: "maybe", "he said".
  'aside',
  // Greetings and thanks; set phrases that open as orders do; other words that are never a piece of a name.
  'courtesy',
  'idiom',
  'common',
] as const;

/** The rules that the reader asks for by name. */
export type Rule = (typeof KINDS | typeof MEANINGS | typeof SURROUNDINGS)[number];

export const SLOTS = [
  'verb',
  'player',
  'seat',
  'other',
  'author',
  'option',
  'text',
  'today',
  'number',
  'word',
  'stranger',
  'comma',
  'end',
] as const;

/** What a form may hold that depends on the game, and so is no rule. */
export type Slot = (typeof SLOTS)[number];

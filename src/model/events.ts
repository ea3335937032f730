// The engine's own events. `P` is what stands for a player: his id for everybody who reads one, his seat in a save.
import type { Json } from './json';
import type { Channel, Claim, Phase } from './play';
import type { Exit, Person } from './players';
import type { Text } from './ruleset';

/** What brought an event about. For the host only. */
export interface Cause<P = string> {
  readonly kind: 'rules' | 'player' | 'host' | 'vote' | 'succession' | 'effect';
  /** For an effect: its type. */
  readonly effect?: string;
  /** Whose action, mark or trait it was. */
  readonly player?: P;
  /** The ability used. A trait has none. */
  readonly ability?: string;
  /** Who bore the mark or the trait. */
  readonly bearer?: P;
  /** What set off the rule that holds the effect: that player `left`, or `visited` or `attacked` the bearer. */
  readonly after?: { readonly player: P; readonly what: 'left' | 'visited' | 'attacked' };
  /** What made a result false. */
  readonly misled?: Falsehood;
}

export const FALSEHOODS = ['disguise', 'moved', 'unseen', 'deceived'] as const;

/** A result met a `disguise`, was `moved` to another player, missed an `unseen` action, or went to one who is `deceived` about his role. */
export type Falsehood = (typeof FALSEHOODS)[number];

/** A player with his role and faction. */
export interface Identity<P = string> {
  readonly player: P;
  readonly role: string;
  readonly faction: string;
}

/** The ways in which the engine's own count can come out. Effects add others. */
export const VERDICTS = [
  'most-votes',
  'lot',
  'first',
  'all-tied',
  'tie',
  'runoff',
  'deadlock',
  'no-votes',
  'no-majority',
  'nobody',
  'host',
] as const;

/** A weight that the town knows of. */
export interface Weight<P = string> {
  readonly player: P;
  /** What his vote counts for. */
  readonly votes?: number;
  /** Votes that stand against him uncast. */
  readonly against?: number;
  /** How many more votes it takes to jail him or, below zero, how many fewer. */
  readonly needed?: number;
  /** What it comes of: his role, his office or a mark. */
  readonly source: Text;
}

/** How a vote came out. */
export interface Verdict<P = string> {
  readonly reason: (typeof VERDICTS)[number] | (string & {});
  readonly jailed: readonly P[];
  /** Those whom the vote chose and an effect let off. */
  readonly pardoned?: readonly P[];
  /** Who shared the most votes, if several did. */
  readonly tied: readonly P[];
  /**
   * The `hands` raised for each name; `null` is "nobody". Where known weights make them count for more or less, that is
   * the `weight`. A secret double vote shows as one hand. In a secret ballot a known one shows as two, which hides whose it was.
   */
  readonly counts: readonly { readonly target: P | null; readonly hands: number; readonly weight?: number }[];
  /** The known weights that bear on the counts, if any do. */
  readonly weights?: readonly Weight<P>[];
}

/** The fields of each event that the engine itself sends, by its type. */
export interface CoreEventFields<P = string> {
  /** A phase, or a further stage of one, has begun. */
  phase: {
    phase: Phase;
    stage: { id: string; actors?: readonly P[]; barred?: readonly P[]; candidates?: readonly P[]; again?: boolean };
  };
  /** To a player: his role at the deal. */
  dealt: Identity<P>;
  /** To a player: his new role or faction. */
  became: Identity<P>;
  /** To a player: the spare cards that his role may take. */
  spares: { player: P; roles: readonly string[] };
  /** To the living members of a faction or circle: who they all are, whenever that changes. */
  allies: { group: string; kind: 'faction' | 'circle'; members: readonly { player: P; role: string }[] };
  /** The same, for a group whose members do not learn each other's roles. */
  grouped: { group: string; players: readonly P[] };
  /** A vote: to all as it is cast, or as `secretBallot` says. No target is a pass. */
  voted: { actor: P; target: P | null };
  /** A vote taken back. */
  unvoted: { actor: P };
  /**
   * A player spoke: to all, to those who were in the `channel`, in a whisper to the `listeners`, or to himself as he wrote
   * his will. The rules take no notice of it.
   */
  said: {
    actor: P;
    text?: string;
    claims?: readonly Claim<P>[];
    channel?: { id: string; kind: Channel['kind'] | 'will'; group: string };
    listeners?: readonly P[];
  };
  /** A speech in a chat without its speaker: one by an anonymous guest, or one that a listener hears. */
  overheard: {
    text?: string | undefined;
    claims?: readonly Claim<P>[] | undefined;
    channel: Pick<Channel, 'id' | 'kind' | 'group'>;
  };
  /** Under `whispers: 'announced'`, to all: who whispered to whom. */
  whispered: { actor: P; listeners: readonly P[] };
  /** The last will of a player who has just left is read to all. */
  will: { player: P; text?: string; claims?: readonly Claim<P>[] };
  /** To the actor: his choice no longer stands, because somebody left or a role changed. */
  lapsed: { actor: P; ability: string };
  /** To a team: it has used an ability of which it has only so many uses, or that it may not repeat. */
  spent: { ability: string; target: P };
  /** A choice became final: to its actor, or to all when it was made `openly`. It says nothing of success. */
  used: { actor: P; ability: string; targets: readonly P[]; argument?: string; openly: boolean };
  /** To the actor, under the option `noResult`: his investigation was stopped. */
  'no-result': { actor: P; ability: string };
  /** Once a night: the roles, or teams, whose action went through, and under `summary: 'targets'` where. */
  summary: { acted: readonly string[]; visits?: readonly { by: string; target: P }[] };
  verdict: Verdict<P>;
  /** A player left. `role` and `faction` are there as far as the rules reveal them. */
  eliminated: { player: P; status: Exit; role?: string; faction?: string };
  /** A player's true role is shown: to all, or to the one who hid it. */
  revealed: Identity<P>;
  /** Somebody else took over a seat. */
  substituted: { player: P; was: Person; now: Person };
  /** The host gave a player another name to be found by. */
  aliased: { player: P; alias: string };
  /** A player was brought back. */
  revived: { player: P };
  /** An effect's message in the ruleset's own words. In `text`, `{0}` and so on stand for `players`. */
  notice: { topic: string; players?: readonly P[]; text?: Text; data?: Json };
  /** The game is over, and every role is shown. `faction` is `null` for a draw. It is `byHost` if the host ended it. */
  ended: { faction: string | null; winners: readonly P[]; roles: readonly Identity<P>[]; byHost?: boolean };
}

/** A union of objects, each a `type` with its fields. */
export type Tagged<Fields, Type extends keyof Fields = keyof Fields> = {
  [Each in Type]: { readonly type: Each } & Readonly<Fields[Each]>;
}[Type];

/** One of the engine's own events. */
export type CoreEvent<Type extends keyof CoreEventFields = keyof CoreEventFields> = Tagged<CoreEventFields, Type>;

const because = (kind: Cause['kind']): Cause<never> => Object.freeze({ kind });

export const BY_RULES = because('rules');
export const BY_PLAYER = because('player');
export const BY_HOST = because('host');
export const BY_VOTE = because('vote');
export const BY_SUCCESSION = because('succession');

// A web lobby's server. It passes JSON between browsers and the engine, and knows no role and no rule.
import {
  applyCommand,
  type Command,
  createGame,
  type Game,
  type GameRecord,
  type HostView,
  hostView,
  isRuleError,
  replay,
  RuleError,
  type Setup,
  startRecord,
  type View,
  viewFor,
  type ViewUpdate,
} from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';

/** What a browser is sent. */
export type Message =
  | { readonly type: 'view'; readonly view: View }
  | { readonly type: 'update'; readonly view: ViewUpdate }
  | { readonly type: 'mail' | 'refused'; readonly text: string };

/** A WebSocket has this method. */
export interface Socket {
  send(json: string): void;
}

interface Connection {
  readonly socket: Socket;
  /** How many events it has been sent, and the update that would tell it nothing new. */
  since: number;
  upToDate: string;
}

const PLAYERS_MAY = new Set<unknown>(['submit', 'withdraw', 'say']);

const send = (socket: Socket, message: Message) => socket.send(JSON.stringify(message));

export class Lobby {
  readonly #narrator = createNarrator();
  readonly #connections = new Map<string, Connection>();
  readonly #setup: Setup;
  readonly #commands: Command[] = [];
  #game: Game;

  constructor(setup: Setup) {
    this.#game = createGame(setup);
    this.#setup = startRecord(this.#game).setup;
  }

  /** Every secret, so for the moderator alone. */
  get game(): Game {
    return this.#game;
  }

  get record(): GameRecord {
    return { setup: this.#setup, commands: [...this.#commands] };
  }

  /** Gives a seat to a browser that you have authenticated, in place of any that had it. */
  connect(seat: string, socket: Socket): void {
    const view = viewFor(this.#game, seat);
    const since = view.events.length;
    this.#connections.set(seat, { socket, since, upToDate: this.#updateFor(seat, since) });
    send(socket, { type: 'view', view });
    send(socket, { type: 'mail', text: this.#narrator.opening(view) });
    send(socket, { type: 'mail', text: this.#narrator.roleMessage(view) });
  }

  /** A message from a browser. The socket says who the actor is, and the message cannot. */
  fromPlayer(socket: Socket, json: string): void {
    const [actor] = [...this.#connections].find(([, each]) => each.socket === socket) ?? [];
    if (actor === undefined) return;
    try {
      const command = { ...(JSON.parse(json) as object), actor } as Command;
      if (!PLAYERS_MAY.has(command.type)) throw new RuleError('INVALID_INPUT', 'A player cannot send that.');
      this.#play(command);
    } catch (error) {
      if (error instanceof SyntaxError) send(socket, { type: 'refused', text: 'That is not JSON.' });
      else if (!isRuleError(error)) throw error;
      else send(socket, { type: 'refused', text: this.#narrator.error(viewFor(this.#game, actor), error) });
    }
  }

  /** A message from the moderator or from a timer. It throws if the command is refused. */
  fromHost(json: string): void {
    this.#play(JSON.parse(json) as Command);
  }

  #play(command: Command): void {
    const before = this.#game;
    this.#game = applyCommand(before, command);
    this.#commands.push(command);
    const mail = this.#narrator.mail(before, this.#game);
    for (const [seat, connection] of this.#connections) {
      this.#update(seat, connection);
      for (const { to, text } of mail)
        if (to === 'all' || to.includes(seat)) send(connection.socket, { type: 'mail', text });
    }
  }

  #update(seat: string, connection: Connection): void {
    const view = viewFor(this.#game, seat, { since: connection.since });
    // An update with no news would still show that somebody has just moved.
    if (JSON.stringify(view) === connection.upToDate) return;
    connection.since += view.events.length;
    connection.upToDate = this.#updateFor(seat, connection.since);
    send(connection.socket, { type: 'update', view });
  }

  #updateFor(seat: string, since: number): string {
    return JSON.stringify(viewFor(this.#game, seat, { since }));
  }
}

/** A replay with every secret: the table just before each stage closes, and then at the end. */
export function* framesOf({ setup, commands }: GameRecord): Generator<HostView> {
  let game = replay({ setup, commands: [] });
  for (const command of commands) {
    if (command.type === 'resolve') yield hostView(game);
    game = applyCommand(game, command);
  }
  yield hostView(game);
}

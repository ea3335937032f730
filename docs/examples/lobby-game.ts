// Fifteen stand-ins for browsers play a game in the lobby. Run it with: npx tsx docs/examples/lobby-game.ts [seed]
import { fileURLToPath } from 'node:url';
import { ballot, confirmVote, derivePreset, deriveRole, type Draw, missedTurns, type View } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { framesOf, Lobby, type Message, type Socket } from './lobby';

const verdicts = [
  { id: 'yes', name: { en: 'Guilty' } },
  { id: 'no', name: { en: 'Innocent' } },
];

const preset = derivePreset(classic, {
  roles: [
    roles.werewolf.hunter,
    ...[roles.classic.mayor, roles.classic.veteran, roles.classic.godfather].map((role) =>
      deriveRole<string, string>(role, { unique: true }),
    ),
  ],
  stages: [{ id: 'trial', name: { en: 'The trial' } }],
  abilities: [
    {
      id: 'judge',
      stage: 'trial',
      priority: 0,
      targets: { listed: true },
      argument: { kind: 'option', options: verdicts, default: 'yes' },
      effects: [ballot()],
    },
  ],
  effects: [confirmVote({ stage: 'trial', trials: 3 })],
  rules: { whispers: 'announced', wills: true },
});

const draw: Draw<never> = {
  picks: [
    { times: 2, of: [{ side: 'town', category: 'investigative' }] },
    { of: [{ side: 'town', category: 'protective' }] },
    { of: [{ side: 'town', category: 'killing' }] },
    { times: 6, of: [{ side: 'town' }] },
    { times: 3, of: [{ faction: 'mafia' }] },
    { of: [{ side: 'neutral' }] },
    { of: [{ side: 'any' }] },
  ],
};

const NAMES = 'Ann Bob Cat Dan Eve Fay Gus Hal Ivy Joe Kim Lee Max Ned Oli'.split(' ');

/** It knows only what its socket has brought. */
export class Browser implements Socket {
  readonly received: Message[] = [];
  view: View | undefined;

  constructor(private readonly lobby: Lobby) {}

  send(json: string): void {
    const message = JSON.parse(json) as Message;
    this.received.push(message);
    if (message.type === 'view') this.view = message.view;
    if (message.type === 'update' && this.view)
      this.view = { ...this.view, ...message.view, events: [...this.view.events, ...message.view.events] };
  }

  post(message: object): void {
    this.lobby.fromPlayer(this, JSON.stringify({ ...message, phase: this.view?.phase.id }));
  }

  /** Talks a little, and presses the buttons that are on offer. `whim` decides which. */
  takeTurn(whim: number): void {
    const { viewer, players = [], phase, actions = [] } = this.view ?? {};
    const living = players.filter(({ status }) => status === 'alive');
    const friend = living.find(({ id }) => id !== viewer);
    if (phase?.id === `day-${phase?.number}` && friend && living.some(({ id }) => id === viewer)) {
      this.post({ type: 'say', channel: 'will', text: `On day ${phase.number} I trusted ${friend.name}.` });
      if (whim % 4 === 0) this.post({ type: 'say', to: [friend.id], text: 'I trust you.' });
    }
    for (const { ability, candidates, count, argument } of actions) {
      const first = whim % 3 === 0 ? whim % (candidates.length - count + 1) : 0;
      const option = argument?.options?.[whim % 5 < 2 ? 0 : 1];
      this.post({ type: 'submit', ability, targets: candidates.slice(first, first + count), argument: option?.id });
    }
  }
}

export function playInLobby(seed?: string): { lobby: Lobby; browsers: Map<string, Browser> } {
  const players = NAMES.map((name, seat) => ({ id: `seat-${seat + 1}`, name }));
  const lobby = new Lobby({ preset, players, draw, disclose: 'possible', seed });
  const browsers = new Map<string, Browser>();
  const seatBrowser = (seat: string) => {
    const browser = new Browser(lobby);
    browsers.set(seat, browser);
    lobby.connect(seat, browser);
  };
  // Oli never turns up.
  for (const { id } of players.slice(0, -1)) seatBrowser(id);

  for (let whim = 0; !lobby.game.outcome; whim++) {
    for (const { player, inARow } of missedTurns(lobby.game)) {
      if (inARow < 2) continue;
      seatBrowser(player);
      lobby.fromHost(JSON.stringify({ type: 'substitute', player, person: { name: 'Pat' } }));
    }
    const phase = lobby.game.phase.id;
    for (const browser of browsers.values()) browser.takeTurn(whim++);
    // In a real lobby, a timer sends this.
    if (lobby.game.phase.id === phase) lobby.fromHost(JSON.stringify({ type: 'resolve', phase }));
  }
  return { lobby, browsers };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { lobby } = playInLobby(process.argv[2]);
  const narrator = createNarrator();
  console.log(narrator.chronicle(lobby.game));
  console.log(`\nThe replay has ${[...framesOf(lobby.record)].length} frames.`);
}

// The law of the script: a host who follows it shows every result of a night, each just as dawn gives it, and says aloud
// nothing that rests on a secret.
import fc from 'fast-check';
import { applyCommand, checkSetup, createGame, eventsBetween, legalActions, scriptFor } from 'mafia-engine';
import { classic, werewolf } from 'mafia-engine/presets';
import * as families from 'mafia-engine/roles';
import { setups } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { isDeadEnd, randomRules } from './random-rules';
import { runs, seed, subjects } from './settings';

const RECEIPTS = ['used', 'spent', 'lapsed'];
const ROUNDS = 3;
const { thief, actor } = families.werewolf;

const isResult = ({ to, event }) => to !== 'all' && !RECEIPTS.includes(event.type);
const sorted = (deliveries) => deliveries.map((each) => JSON.stringify(each)).sort();
const aloud = (calls) => calls.map(({ role, team, group, abilities }) => ({ role, team, group, abilities }));

/** Whether a stage is one of the night's own, and not one that an effect has called. */
const isScheduled = ({ ruleset, stages: [{ id }] }) =>
  id === 'night' || ruleset.stages?.some((stage) => stage.id === id && (stage.phase === 'night' || stage.beforeNight));

/** Players who choose at random, and often the same few seats, so that their actions meet. */
class Table {
  constructor(setup, playSeed) {
    this.game = createGame(setup);
    this.numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed: playSeed, numRuns: 199 });
    this.drawn = 0;
  }

  below(bound) {
    return this.numbers[this.drawn++ % this.numbers.length] % bound;
  }

  shuffled(items) {
    const pool = [...items];
    return items.map(() => pool.splice(this.below(pool.length), 1)[0]);
  }

  offersTo(players) {
    return players.flatMap((actor) => legalActions(this.game, actor).map((legal) => ({ actor, ...legal })));
  }

  choose({ actor, ability, count, min = count, candidates, argument }) {
    const targets = (this.below(2) ? candidates : this.shuffled(candidates)).slice(
      0,
      min + this.below(count - min + 1),
    );
    const options = argument?.kind === 'text' ? [{ id: 'Hello' }] : (argument?.options ?? this.game.ruleset.roles);
    const given = argument && { argument: options[this.below(options.length)].id };
    this.game = applyCommand(this.game, { type: 'submit', actor, ability, targets, ...given });
  }

  close() {
    this.game = applyCommand(this.game, { type: 'resolve', phase: this.game.phase.id });
  }

  holdDayStage() {
    const { phase, players } = this.game;
    for (const { id } of players) {
      const [offer] = this.game.phase.id === phase.id ? this.shuffled(this.offersTo([id])) : [];
      if (offer && this.below(2)) this.choose(offer);
    }
    if (this.game.phase.id === phase.id) this.close();
  }

  /** Makes each call in turn, and returns what was shown. No choice is changed, not even by a rival ability. */
  callStage() {
    const opening = scriptFor(this.game);
    const { phase, players } = this.game;
    const isCalled = ({ actor, ability }) =>
      opening.some((call) => call.players.includes(actor) && call.abilities.includes(ability));
    // A stage that an effect has called may also take votes and instant actions, which are made with eyes open.
    if (isScheduled(this.game))
      expect(this.offersTo(players.map(({ id }) => id)).filter((offer) => !isCalled(offer))).toEqual([]);

    const shown = [];
    const made = new Set();
    for (let calls = opening, index = 0; index < calls.length; index++) {
      const { abilities, players: woken } = calls[index];
      for (const offer of this.shuffled(this.offersTo(woken).filter(({ ability }) => abilities.includes(ability)))) {
        const key = JSON.stringify([offer.actor, offer.oneOf ?? offer.ability]);
        if (made.has(key) || this.below(8) === 0 || this.game.phase.id !== phase.id) continue;
        made.add(key);
        this.choose(offer);
      }
      if (this.game.phase.id !== phase.id) return undefined;
      if (abilities.length > 0) calls = scriptFor(this.game);
      const { players: awake, shows } = calls[index];
      expect(shows.flatMap(({ to }) => to).filter((id) => !awake.includes(id))).toEqual([]);
      shown.push(...shows);
    }
    return shown;
  }

  /** Holds all the stages up to the night's news, and checks what was shown against what was told. */
  holdNight(listen) {
    const dusk = this.game;
    const heard = eventsBetween(null, dusk);
    const opened = isScheduled(dusk) ? heard.slice(heard.findLastIndex(({ event }) => event.type === 'phase')) : [];
    const [said, shown] = [[], []];
    let last;
    for (const { id } of isScheduled(dusk) ? dusk.stages : dusk.stages.slice(0, 1)) {
      // An effect may call a stage in between, and an instant action may end one. Neither is a night of the script.
      if (this.game.stages[0]?.id !== id) return [];
      last = this.game;
      said.push(...aloud(scriptFor(last)));
      const part = this.callStage();
      if (!part) return [];
      shown.push(...part);
      this.close();
    }
    // The rest of such a night has results of which some were shown before it was interrupted.
    if (isScheduled(dusk) && dusk.step > 1) return [];
    expect(sorted(shown)).toEqual(sorted([...opened, ...eventsBetween(dusk, this.game)].filter(isResult)));
    listen(last, said);
    return shown;
  }

  /** Plays the first rounds, and returns all that was shown. */
  play(listen = () => {}) {
    const shown = [];
    while (!this.game.outcome && this.game.phase.number <= ROUNDS) {
      if (this.game.phase.kind === 'night') shown.push(...this.holdNight(listen));
      else this.holdDayStage();
    }
    return shown;
  }
}

/** All that the table knows of which cards are left, besides the set-up. */
function publicState(game) {
  const news = eventsBetween(null, game).map(({ event }) => event);
  const graves = news.flatMap((event) =>
    event.type === 'revived' ? '+' : (event.type === 'eliminated' && event.role) || [],
  );
  const lineup =
    game.disclosure.disclose === 'lineup' && game.players.map(({ role, pastRoles }) => pastRoles?.[0] ?? role).sort();
  return JSON.stringify([game.phase.number, game.stages[0].id, graves, lineup]);
}

const tablesOf = (preset) => setups({ preset, players: { min: 5, max: 10 }, rules: { nights: true } });

/** Plays two deals of a set-up, and returns all that was shown. Nights that the table cannot tell apart must have the same calls. */
function playTwice(setup, playSeed) {
  const heard = new Map();
  const listen = (game, said) => {
    const key = publicState(game);
    expect(said).toEqual(heard.get(key) ?? said);
    heard.set(key, said);
  };
  return [0, 1].flatMap((deal) => new Table({ ...setup, seed: `${setup.seed}/${deal}` }, playSeed + deal).play(listen));
}

/** Werewolf with both takers of spare cards, which were given by hand. */
const withSpares = fc
  .tuple(
    tablesOf({ ...werewolf, roles: werewolf.roles.filter(({ spares }) => !spares) }),
    ...[thief, actor].map(({ spares: { count, roles } }) =>
      fc.shuffledSubarray([...new Set(roles)], { minLength: count, maxLength: count }),
    ),
  )
  .map(([{ players, lineup, draw, ...setup }, ...cards]) => ({
    ...setup,
    preset: werewolf,
    players: [...players.map(({ id }) => id), 'one', 'other'],
    draw: { base: { ...lineup, thief: 1, actor: 1 }, picks: draw?.picks ?? [] },
    spares: { thief: cards[0], actor: cards[1] },
  }));

test.each([
  ...subjects.map(({ name, preset, runs }) => ({ name, tables: tablesOf(preset), runs })),
  { name: 'spare cards', tables: withSpares, runs },
])('$name: the script shows what dawn gives, and its calls tell no secret', ({ tables, runs }) => {
  const law = fc.property(tables, fc.noShrink(fc.nat()), (setup, playSeed) => void playTwice(setup, playSeed));
  fc.assert(law, { seed, numRuns: runs, endOnFailure: true, includeErrorInReport: true });
});

test('under any customary order that checkSetup accepts, the script shows what dawn gives', () => {
  const isMeddler = ({ abilities = [] }) => abilities.some(({ priority }) => priority < 60 || priority > 70);
  const roles = classic.roles.filter((role) => isMeddler(role) && role.faction !== 'cult');
  const orders = fc.shuffledSubarray(
    roles.map(({ id }) => id),
    { minLength: 4, maxLength: 4 },
  );
  const verdicts = fc.sample(orders, { seed, numRuns: 10 * runs }).map((wakingOrder, index) => {
    const cast = [...wakingOrder, 'mafioso', 'cop', 'citizen', 'citizen', 'citizen', 'citizen'];
    const setup = {
      preset: { ...classic, wakingOrder },
      players: cast.map((role, seat) => ({ id: `p${seat}`, role })),
    };
    const isAccepted = checkSetup(setup).errors.length === 0;
    if (isAccepted) new Table({ ...setup, seed: `${index}` }, seed + index).play();
    return isAccepted;
  });
  expect(new Set(verdicts).size).toBe(2);
});

test('under random rules, the script shows what dawn gives, and its calls tell no secret', () => {
  const shown = fc.sample(randomRules, { seed, numRuns: 5 * runs }).flatMap((preset, index) => {
    try {
      return playTwice(fc.sample(tablesOf(preset), { seed: seed + index, numRuns: 1 })[0], seed + index);
    } catch (error) {
      if (isDeadEnd(error)) return [];
      throw error;
    }
  });
  expect(shown.length).toBeGreaterThan(runs);
});

import { createEngine, defineEffect, deriveRole, field } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import { sensiblePolicy, simulate, simulateGame } from 'mafia-engine/simulation';
import { checkInvariants } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';
import { edited } from '../support/edited';
import { classicWith, logOf, refusal } from '../support/table';
import { bloodhound, scent } from './bloodhound';
import { probing, tableWith } from './table';

const sniffed = () =>
  tableWith([scent], { roles: [deriveRole(bloodhound, { id: 'author' })] }).play('ann sniff mob', 'mob shoot bob');
const scented = { type: 'scented', suspect: 'mob', side: 'mafia', trail: ['bob'] };

describe("an effect's own event", () => {
  const { engine, game, told } = sniffed();

  test('reaches its hearer alone, through a save', () => {
    expect([told('ann', 'scented'), told('mob', 'scented'), told(null, 'scented')]).toEqual([[scented], [], []]);
    expect(engine.eventsBetween(null, game)).toContainEqual({ to: ['ann'], event: scented });
  });

  test('is saved with its players by seat', () => {
    expect(logOf(game).find(({ type }) => type === 'scented')).toMatchObject({ suspect: 1, trail: [4], to: [0] });
  });

  test.each([
    ['suspect', 7],
    ['side', 'elves'],
    ['trail.0', 'bob'],
    ['smell', 1],
  ])('is checked on loading: %s = %j', (part, value) => {
    const path = `log.${game.log.findIndex(({ type }) => type === 'scented')}.${part}`;
    const fault = refusal(() => engine.loadGame(edited(game, { [path]: value })));
    expect(fault).toMatchObject({ code: 'INVALID_SAVE', path: `game.${path}` });
  });

  test.each([
    ['suspect', { suspect: 'zed' }],
    ['trail', { trail: undefined }],
    ['smell', { smell: 1 }],
  ])('is checked as it is sent: %s', (part, change) => {
    const run = (scene) => scene.tell('ann', { ...scented, ...change });
    expect(refusal(() => probing({ events: scent.definition.events, run }).play('ann use bob'))).toMatchObject({
      code: 'EFFECT_FAILED',
      message: expect.stringContaining(`event.${part}:`),
    });
  });

  test.each([
    ["the engine's event", { eliminated: { player: field.player } }, 'The event "eliminated" is taken.'],
    ["the engine's reason", { attacked: {} }, 'The event "attacked" is taken.'],
    ["another effect's event", { scented: { suspect: field.player } }, 'The event "scented" is taken.'],
    ["a field of the log's", { howled: { to: field.player } }, 'The log keeps this name for itself.'],
    ['a field of no kind', { howled: { at: 'moon' } }, 'Expected one of `field`.'],
  ])('may not be, or have, %s', (_, events, message) => {
    expect(() => createEngine({ effects: [scent, defineEffect({ type: 'howl', events })] })).toThrow(message);
  });
});

describe("an effect's own words", () => {
  const { engine, game } = sniffed();

  test.each([
    ['en', 'mob smells of Mafia. The trail leads to bob.', 'Shows the target’s side, and their trail.'],
    ['ru', 'mob — на стороне «Мафия». След: bob.', 'Вы узнаёте сторону цели и берёте её след.'],
  ])('give its event and its card in %s', (language, line, card) => {
    const narrator = createNarrator({ engine, language });
    const view = engine.viewFor(game, 'ann');
    expect(narrator.event(view, scented)).toBe(line);
    expect(narrator.events(view, view.events)).toContain(line);
    expect(narrator.roleCard(view, 'author')).toContain(card);
  });

  test('are escaped, with the names in them', () => {
    const renamed = engine.substitutePlayer(game, 'mob', { name: '<b>' });
    expect(createNarrator({ engine, format: 'html' }).event(renamed, scented)).toContain('&lt;b&gt; smells of');
  });

  test('are English in a language that they lack', () => {
    const english = defineEffect({ ...scent.definition, words: { en: scent.definition.words.en } });
    const narrator = createNarrator({ engine: createEngine({ effects: [english] }), language: 'ru' });
    expect(narrator.event(game, scented)).toContain('smells of');
  });

  test('may be left out, and the event is still told', () => {
    const mute = defineEffect({ ...scent.definition, words: undefined });
    expect(createNarrator({ engine: createEngine({ effects: [mute] }) }).event(game, scented)).toBe('Scented.');
  });

  test('give way to an override of the card', () => {
    const narrator = createNarrator({ engine, overrides: { effects: { scent: () => 'Sniffs.' } } });
    expect(narrator.roleCard(game, 'author')).toContain('Sniffs.');
  });

  test('are unknown to a narrator that was not given the engine', () => {
    expect(refusal(() => createNarrator().event(game, scented))).toMatchObject({ path: 'event.type' });
  });
});

describe("an effect's meaning to the bots", () => {
  const preset = classicWith(bloodhound);
  const engineWith = (changes) => createEngine({ effects: [defineEffect({ ...scent.definition, ...changes })] });
  const run = { preset, lineup: { bloodhound: 1, mafioso: 1, citizen: 4 }, seed: 'seed' };
  const winsOf = (options) => simulate({ ...run, games: 200, ...options }).factions.town.rate;

  test('with its purpose and its lessons, it wins the very games that a cop does', () => {
    const cop = deriveRole(
      classic.roles.find(({ id }) => id === 'cop'),
      { id: 'bloodhound' },
    );
    const wins = winsOf({ engine: engineWith({}) });
    expect(wins).toBe(winsOf({ preset: classicWith(cop) }));
    expect(winsOf({ engine: engineWith({ teaches: undefined }) })).toBeLessThan(wins - 0.1);
  });

  test.each([
    ['protect', 'p1'],
    ['kill', 'p2'],
    [() => 'kill', 'p2'],
  ])('once p1 has accused p2, one that is meant to %s is aimed at %s', (purpose, target) => {
    const aims = new Set();
    const policy = {
      speak: ({ id }) => (id === 'p1' ? [{ player: 'p2', hostile: true }] : []),
      choose(bot, action) {
        if (action.ability === 'sniff' && bot.id > 'p2' && bot.square.claims.length > 0)
          aims.add(`${sensiblePolicy.choose(bot, action)}`);
        return [];
      },
    };
    // An accusation is believed only if a role in the lineup could have had that result by then.
    const [lineup, rules] = [{ bloodhound: 1, cop: 1, doctor: 1, mafioso: 2, citizen: 4 }, { quietRounds: 2 }];
    for (let index = 0; index < 10; index++)
      simulateGame({ ...run, lineup, engine: engineWith({ purpose }), rules, policy, index });
    expect([...aims]).toEqual([target]);
  });

  test('it keeps the invariants', () => {
    const roles = preset.roles.filter(({ id }) => ['bloodhound', 'mafioso', 'roleblocker', 'bus-driver'].includes(id));
    const small = { id: 'small', factions: preset.factions, roles };
    expect(checkInvariants({ preset: small, engine: engineWith({}), runs: 5 }).games).toBe(5);
  });
});

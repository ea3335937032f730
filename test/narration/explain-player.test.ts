import { callEffect, changeRole, deriveRole, explain, protect, removePlayer, revivePlayer } from 'mafia-engine';
import { normal, sport, werewolf } from 'mafia-engine/presets';
import { classic as roles, macho, weak } from 'mafia-engine/roles';
import { describe, expect, test } from 'vitest';
import { classicWith, close, start, stored } from '../support/table';
import { english, russian, why } from './support';
import { santaTown, nuance7, night, igudinNight } from './towns';

describe('what became of a player', () => {
  test('the courtesan lives because she blocked the blocker of her doctor', () => {
    const game = nuance7();
    const answer = explain(game, { player: 'Cat' });
    const chain = [];
    for (let [node] = answer; node; [node] = node.because) chain.push(node.fact);
    expect(chain).toMatchObject([
      { type: 'stayed', player: 'Cat', attacked: true },
      { type: 'attack', attacker: 'Nick', result: 'saved' },
      { type: 'effect', effect: 'protect', source: 'Doc', target: 'Cat' },
      { type: 'free', player: 'Doc' },
      { type: 'action', actor: 'Rudy', targets: ['Doc'], result: 'blocked' },
      { type: 'action', actor: 'Cat', targets: ['Rudy'], result: 'done' },
    ]);
    expect(stored(answer)).toStrictEqual(answer);
    expect(explain(stored(game), { player: 'Cat' })).toEqual(answer);
    expect(english.explanation(game, answer)).toMatchInlineSnapshot(`
      "Cat survived.
      • Nick attacked Cat, but Cat was saved.
        • Doc (Doctor) healed Cat.
          • Doc could act, because a block failed.
            • Rudy (Rudolph) tried to distract Doc, but was blocked.
              • Cat (Courtesan) distracted Rudy."
    `);
    expect(russian.explanation(game, answer)).toMatchInlineSnapshot(`
      "Cat остаётся в живых.
      • Nick нападает на Cat, но убить не удалось.
        • Доктор Doc спасает Cat.
          • Doc может действовать, потому что блокировка сорвалась.
            • Rudy (Рудольф) пытается отвлечь Doc, но попадает под блокировку.
              • Путана Cat отвлекает Rudy."
    `);
  });

  test('a death, with the heal that was blocked', () => {
    const game = close(santaTown(), 'Rudy block Doc', 'Doc heal Cat', 'Nick shoot Cat');
    expect(why(game, { player: 'Cat' })).toMatchInlineSnapshot(`
      [
        "Cat was killed.",
        "• Nick attacked Cat.",
        "  • Nick (Santa) shot at Cat.",
        "    • The team (Baddies) picked Cat by its leader’s word, and sent Nick.",
        "• Doc (Doctor) tried to heal Cat, but was blocked.",
        "  • Rudy (Rudolph) distracted Doc.",
      ]
    `);
  });

  test('a life owed to a blocked killer, or to a team that chose another', () => {
    expect(why(close(santaTown(), 'Cat block Nick', 'Nick shoot Doc'), { player: 'Doc' })).toMatchInlineSnapshot(`
      [
        "Doc stayed in the game, and was not attacked.",
        "• Nick (Santa) tried to shoot at Doc, but was blocked.",
        "  • Cat (Courtesan) distracted Nick.",
      ]
    `);
    expect(why(close(santaTown(), 'Cleo shoot Doc', 'Nick shoot c1'), { player: 'Doc' })).toMatchInlineSnapshot(`
      [
        "Doc stayed in the game, and was not attacked.",
        "• The team (Baddies) picked c1 by its leader’s word, and sent Nick.",
      ]
    `);
  });

  test('a guard, armour, and a heal that cannot help', () => {
    expect(why(night('Bo:bodyguard', 'Bo guard c1', 'Max shoot c1'), { player: 'Bo' })).toMatchInlineSnapshot(`
      [
        "Bo was killed.",
        "• Max attacked c1. Bo took the blow instead, and died.",
        "  • Max (Mafioso) shot at c1.",
        "    • The team (Mafia) picked c1 as the most-named, and sent Max.",
        "  • Bo (Bodyguard) guarded c1.",
      ]
    `);
    expect(why(night('Al:bulletproof', 'Max shoot Al'), { player: 'Al' })).toContain(
      '  • Al (Bulletproof) has armour.',
    );
    const game = start(classicWith(macho(roles.cop)), 'Al:cop Doc:doctor Max:mafioso', 3);
    expect(why(close(game, 'Doc heal Al', 'Max shoot Al'), { player: 'Al' })).toMatchInlineSnapshot(`
      [
        "Al was killed.",
        "• Max attacked Al.",
        "  • Max (Mafioso) shot at Al.",
        "    • The team (Mafia) picked Al as the most-named, and sent Max.",
        "• Doc did not save Al, who cannot be healed.",
        "  • Doc (Doctor) healed Al.",
      ]
    `);
  });

  test('poison works a night later, and the earlier night can still be asked about', () => {
    const game = close(close(night('Pat:poisoner', 'Pat poison c1')), 'Pat poison c2');
    expect(why(game, { player: 'c1' })).toMatchInlineSnapshot(`
      [
        "c1 was killed.",
        "• Pat attacked c1. No guard, heal or armour stops such an attack.",
        "  • Pat (Poisoner) had poisoned c1 earlier.",
        "    • Night 1: Pat (Poisoner) poisoned c1.",
      ]
    `);
    expect(why(game, { player: 'c1', phase: 'night-1' })[0]).toBe('c1 stayed in the game, and was not attacked.');
    expect(why(game, { player: 'Pat', ability: 'poison' })).toEqual(['Pat (Poisoner) poisoned c2.']);
    expect(why(game, { player: 'c1', phase: 'day-2' })).toEqual(['c1 was out of the game already.']);
  });

  test('a jailing takes a kinsman along', () => {
    const game = close(close(igudinNight('Kim:kinsman'), 'Kim bond c1'), 'c2 vote Kim');
    expect(why(game, { player: 'c1' })).toMatchInlineSnapshot(`
      [
        "c1 was jailed.",
        "• c1 was bound to Kim, and shared that fate.",
        "  • Kim was jailed.",
        "    • Votes: Kim — 1. The town puts Kim behind bars.",
      ]
    `);
  });

  test("the hunter's victim takes her lover along", () => {
    let game = close(start(werewolf, 'Cu:cupid Hu:hunter Wolf:werewolf', 4), 'Cu bind c1 c2', 'Wolf shoot Hu');
    game = close(close(game), 'Hu kill c1');
    expect(why(game, { player: 'c2', phase: 'night-1.3' })).toMatchInlineSnapshot(`
      [
        "c2 was killed.",
        "• c2 was in love with c1, and died of grief.",
        "  • c1 was killed.",
        "    • Hu attacked c1. No guard, heal or armour stops such an attack.",
        "      • Hu (Hunter) shot at c1.",
        "        • Hu was killed.",
        "          • Wolf attacked Hu.",
        "            • Wolf (Werewolf) hunted Hu.",
        "              • The team (Wolves) picked Hu as the most-named, and sent Wolf.",
      ]
    `);
  });

  test('a lost vote, on the night itself and on the day after', () => {
    const game = close(close(santaTown(), 'Nick freeze Doc'));
    const freeze = ['Doc lost their vote.', '• Nick (Santa) froze Doc.'];
    expect(why(game, { player: 'Doc', phase: 'night-1' }).slice(1)).toEqual(freeze);
    expect(why(game, { player: 'Doc', phase: 'day-1' }).slice(1)).toEqual(freeze);
    expect(why(game, { player: 'Doc', ability: 'vote' })).toMatchInlineSnapshot(`
      [
        "Doc had no vote.",
        "• Doc lost their vote.",
        "  • Nick (Santa) froze Doc.",
      ]
    `);
    expect(why(close(game), { player: 'Doc', ability: 'heal' })).toEqual(['Doc never submitted “Heal”.']);
  });

  test('a coma that costs the next night too', () => {
    const doctor = deriveRole(roles.doctor, { abilities: { heal: { effects: [protect({ coma: 'day-and-night' })] } } });
    const game = close(start(classicWith(doctor), 'Al:cop Doc:doctor Max:mafioso', 3), 'Doc heal Al', 'Max shoot Al');
    expect(why(close(close(game)), { player: 'Al', ability: 'check' })).toMatchInlineSnapshot(`
      [
        "Al could not use “Check” for the time being.",
        "• Al lost their vote.",
        "  • Doc (Doctor) healed Al.",
      ]
    `);
  });

  test('a new role, by succession, recruitment or turning', () => {
    expect(why(removePlayer(santaTown(), 'Nick'), { player: 'Cleo' })).toMatchInlineSnapshot(`
      [
        "Cleo stayed in the game, and was not attacked.",
        "Cleo became Santa (Baddies).",
        "• No Santa was left in play, so the role passed to its heir.",
        "  • Nick was removed from the game.",
        "    • It was the host’s decision.",
      ]
    `);
    expect(why(night('Lee:cult-leader', 'Lee recruit c1'), { player: 'c1' })).toMatchInlineSnapshot(`
      [
        "c1 stayed in the game, and was not attacked.",
        "c1 became Citizen (Cult).",
        "• Lee (Cult leader) approached c1 as a recruit.",
      ]
    `);
    expect(why(close(removePlayer(igudinNight('Tom:turncoat'), 'Max')), { player: 'Tom' })).toMatchInlineSnapshot(`
      [
        "Tom stayed in the game, and was not attacked.",
        "Tom became Mafioso (Mafia).",
        "• Tom (Turncoat) turned, since nobody of that side was left in play.",
      ]
    `);
  });

  test("the host's doings", () => {
    const game = revivePlayer(close(removePlayer(santaTown(), 'c1')), 'c1');
    expect(why(game, { player: 'c1' })).toMatchInlineSnapshot(`
      [
        "c1 was out of the game already.",
        "c1 came back into the game.",
        "• It was the host’s decision.",
      ]
    `);
    expect(why(close(close(game)), { player: 'c1' })).toEqual(['c1 stayed in the game, and was not attacked.']);
    const recast = close(changeRole(santaTown(), 'c1', 'doctor'));
    expect(why(recast, { player: 'c1', ability: 'heal' })).toEqual(['c1 never submitted “Heal”.']);
    const table = start(sport, 'Max:mafioso', 9);
    const fouled = [1, 2, 3, 4].reduce((now) => callEffect(now, 'foul', 'c1'), table);
    expect(why(fouled, { player: 'c1' })).toEqual(['c1 was removed from the game.', '• c1 had too many fouls.']);
  });

  test('a false check, by a disguise, a frame or a swap', () => {
    const checks = (game) => why(game, { player: 'Al' }).slice(1);
    expect(checks(night('Al:cop', 'Al check Max'))).toEqual([
      'Al saw Max as Mafia, which was true.',
      '• Al (Cop) checked Max.',
    ]);
    expect(checks(night('Al:cop Gus:godfather', 'Al check Gus'))).toMatchInlineSnapshot(`
      [
        "Al saw Gus as Town, which was false.",
        "• Gus (Godfather) appears to checks as somebody else.",
      ]
    `);
    expect(checks(night('Al:cop Fay:framer', 'Al check c1', 'Fay frame c1'))).toMatchInlineSnapshot(`
      [
        "Al saw c1 as Mafia, which was false.",
        "• Fay (Framer) disguised c1.",
      ]
    `);
    expect(checks(night('Al:role-cop Bus:bus-driver', 'Al check c1', 'Bus swap c1 Max'))).toMatchInlineSnapshot(`
      [
        "Al saw c1 as Mafioso (Mafia), which was false.",
        "• Al (Role cop) checked c1. The action was moved to Max.",
        "  • Bus (Bus driver) swapped c1 and Max.",
      ]
    `);
  });

  test("a kamikaze's own death", () => {
    const game = close(igudinNight('Kay:kamikaze Al:commissar'), 'Kay strike Al');
    expect(why(game, { player: 'Kay' })).toMatchInlineSnapshot(`
      [
        "Kay was killed.",
        "• Kay attacked Kay. No guard, heal or armour stops such an attack.",
        "  • Kay (Kamikaze) cannot strike without being attacked too.",
        "    • Kay (Kamikaze) struck at Al.",
      ]
    `);
  });

  test('a weak visitor and an ambush', () => {
    const game = start(classicWith(weak(roles.cop)), 'Al:cop Vi:veteran Max:mafioso', 4);
    expect(why(close(game, 'Al check Max', 'Vi alert Vi', 'Max shoot Vi'))).toMatchInlineSnapshot(`
      [
        "Al was killed.",
        "• Al (Weak cop) visited a hostile player, which is fatal to that role.",
        "  • Al (Weak cop) checked Max.",
        "Vi was killed.",
        "• Max attacked Vi.",
        "  • Max (Mafioso) shot at Vi.",
        "    • The team (Mafia) picked Vi as the most-named, and sent Max.",
        "Max was killed.",
        "• Vi attacked Max.",
        "  • Vi (Veteran) lay in wait, and Max was caught.",
        "    • Vi (Veteran) went on alert.",
      ]
    `);
  });
});

test('a player who is out is explained by the phase in which he last left', () => {
  const killed = close(start(classicWith(), 'mafioso', 7), 'mafioso shoot c1');
  const later = close(close(killed, 'c2 vote c3'));
  expect(explain(later, { player: 'c1' })).toEqual(explain(killed, { player: 'c1' }));
  const again = close(close(revivePlayer(later, 'c1'), 'c2 vote c1'));
  expect(explain(again, { player: 'c1' })).toEqual(explain(again, { player: 'c1', phase: 'day-2' }));
});

test('a rule that stops an attack is no armour, and two shields on one player hold', () => {
  const told = (game, player) => english.explanation(game, explain(game, { player }));
  const elder = close(close(start(werewolf, 'werewolf elder', 4), 'werewolf shoot elder'));
  expect(told(elder, 'elder')).toContain('has a rule that stopped the attack');
  const night = start(normal, 'a:rolestopper b:rolestopper mafioso', 3, { firstPhase: 'night' });
  expect(told(close(night, 'a stop c1', 'b stop c1', 'mafioso shoot c1'), 'c1')).toContain('it still stops others');
});

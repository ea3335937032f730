import { loadGame, missedTurns, say, substitutePlayer } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, start, stored } from '../support/table';

const day = close(start(classic, 'cop mafioso', 4, { whispers: 'secret' }), 'cop check mafioso');
const night = act(close(say(day, { actor: 'c1', to: ['cop'], text: 'Psst' })), 'cop check c2');
const after = substitutePlayer(night, 'cop', { name: 'Pat' });

test("a substitute's mail has his card, all that the seat has learned, and its standing choice", () => {
  const [news, letter, ...others] = createNarrator().mail(night, after);
  expect([news, letter.to, others]).toEqual([{ to: 'all', text: 'Pat takes over from cop.' }, ['cop'], []]);
  expect(letter.text).toMatchInlineSnapshot(`
    "Your role: Cop
    Side: Town. You win when no hostile side is left.
    • Check (at night). Shows which side the target appears to be on. Pick one player, not yourself.
    To act, write “check <name>”.
    Noted: you will check c2.

    What your seat has learned so far

    Night 1
    You chose to check mafioso.
    Your check of mafioso shows: Mafia.

    Day 1
    c1 whispers to Pat: “Psst”"
  `);
  expect(createNarrator({ language: 'ru' }).mail(night, after)[1].text).toMatch(
    /^Ваша роль.*вы заменяете.*Ночь 1.*Psst/s,
  );
});

test('mail from the deal on tells him everything once', () => {
  const { text } = createNarrator()
    .mail(null, after)
    .find(({ to }) => to[0] === 'cop');
  expect(text.match(/Your role|Psst/g)).toEqual(['Your role', 'Psst']);
});

test('missed turns are counted in all and in a row, and start afresh for a substitute', () => {
  const missedBy = (game) => missedTurns(loadGame(stored(game)))[0];
  const idle = close(close(close(day)));
  expect(missedBy(idle)).toEqual({ player: 'cop', missed: 3, inARow: 3 });
  expect(missedBy(close(close(idle, 'cop check')))).toEqual({ player: 'cop', missed: 4, inARow: 1 });
  expect(missedBy(substitutePlayer(idle, 'cop', {}))).toEqual({ player: 'cop', missed: 0, inARow: 0 });
});

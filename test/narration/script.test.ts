import { applyCommand, createGame, resolveNight, scriptFor, submitAction } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic, igudin, santa, sport, telegram, werewolf } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { setupOf, toAction } from '../support/table';

const narrators = ['en', 'ru'].map((language) => createNarrator({ language }));

/** The calls of the first two nights of a game that has every role twice, and in which nothing happens. */
function callsUnder(preset) {
  const special = preset.roles.map(({ id }) => id);
  const cast = [...special, ...special, ...Array(2 * special.length).fill(preset.lineups.filler)];
  const players = cast.map((role, seat) => ({ id: `p${seat}`, role }));
  let game = createGame({ preset, players, seed: 'script', rules: { firstPhase: 'night' } });
  const lines = [];
  while (game.phase.number < 3 && !game.outcome) {
    for (const call of scriptFor(game))
      lines.push(
        narrators
          .map((narrator) => narrator.call(game, call))
          .map(({ wake, sleep }) => `${wake} … ${sleep}`.replaceAll('\n', ' '))
          .join('\n'),
      );
    game = applyCommand(game, { type: 'resolve', phase: game.phase.id });
  }
  return [`# ${preset.id}`, ...new Set(lines)].join('\n');
}

test("every call has words in its preset's voice", async () => {
  const text = [santa, igudin, classic, werewolf, sport, telegram].map(callsUnder).join('\n\n');
  await expect(`${text}\n`).toMatchFileSnapshot('snapshots/script.txt');
});

test('an answer stands apart from what is said aloud, and a name in it stays text', () => {
  const setup = setupOf(santa, 'commissar baddie', 3);
  const players = setup.players.map((seat) => (seat.id === 'baddie' ? { ...seat, name: '<b>Гоша' } : seat));
  const game = submitAction(createGame({ ...setup, players }), toAction('commissar check baddie'));
  expect(createNarrator({ language: 'ru', format: 'html' }).call(game, scriptFor(game).at(-1))).toEqual({
    wake: 'Просыпается комиссар.\nКого вы хотите проверить?',
    answers: [{ to: ['commissar'], text: 'Проверка показала: &lt;b&gt;Гоша — на стороне плохишей.' }],
    sleep: 'Комиссар засыпает.',
  });
});

test('a last shot is asked for aloud, and nobody is woken or sent to sleep', () => {
  const bitten = submitAction(createGame(setupOf(werewolf, 'hunter werewolf', 4)), toAction('werewolf shoot hunter'));
  const game = resolveNight(resolveNight(bitten));
  const said = scriptFor(game).map((call) => narrators[0].call(game, call));
  expect(said.flatMap(({ wake, sleep }) => [wake, sleep]).join('')).toMatch(/^Whom [^.]*\?$/);
});

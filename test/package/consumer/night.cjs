/** Resolves a night in which the shot lands and the doctor heals somebody else, and prints who is out. */
module.exports = function night({ createGame, submitAction, resolveNight }, { santa }) {
  const roles = { ann: 'santa', bob: 'doctor', cat: 'citizen', dan: 'citizen', eve: 'citizen' };
  const players = Object.entries(roles).map(([id, role]) => ({ id, role }));
  let game = createGame({ preset: santa, players, seed: 'installed' });
  game = submitAction(game, { actor: 'ann', ability: 'shoot', targets: ['cat'] });
  game = submitAction(game, { actor: 'bob', ability: 'heal', targets: ['dan'] });
  game = resolveNight(game);
  const out = game.players.filter(({ status }) => status !== 'alive');
  console.log(game.phase.id, ...out.map(({ id, status }) => `${id}:${status}`));
};

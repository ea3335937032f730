// Ways for the mafia to lie, each as a policy in which the town is the default one.
import { sensiblePolicy } from 'mafia-engine/simulation';

const gone = ({ square }) => square.events.filter(({ type }) => type === 'eliminated').map(({ player }) => player);
const living = (bot) => bot.square.players.filter((player) => !gone(bot).includes(player));
const team = (bot) => bot.secrets.findLast(({ type }) => type === 'allies').members.map(({ player }) => player);
const mates = (bot) => team(bot).filter((player) => player !== bot.id);
const strangers = (bot) => living(bot).filter((player) => !team(bot).includes(player));
const own = (bot) => bot.square.claims.filter(({ by }) => by === bot.id);
const untold = (bot, players) => players.filter((player) => !own(bot).some((claim) => claim.player === player));
const one = (bot, players, hostile) => bot.dice.sample(untold(bot, players), 1).map((player) => ({ player, hostile }));
const accusers = (bot) => bot.square.claims.filter(({ player, hostile }) => hostile && team(bot).includes(player));
const isSpokesman = (bot) => team(bot)[0] === bot.id;
const asRole = (bot, role, claims = []) => (own(bot).length > 0 ? claims : [{ player: bot.id, role }, ...claims]);
const isCopOut = (bot) => bot.square.claims.some(({ role, by }) => role === 'cop' && !team(bot).includes(by));
const others = (bot) => [...strangers(bot), ...mates(bot)];
/** A result on anybody, as a true cop might have had. */
const likely = (bot) => one(bot, others(bot), bot.dice.below(4) === 0);

const spokesman = (speak) => (bot) => (isSpokesman(bot) ? speak(bot) : []);

const lies = {
  silence: () => [],
  vouching: (bot) => mates(bot).map((player) => ({ player, hostile: false })),
  'accusing the accuser': (bot) => accusers(bot).map(({ by }) => ({ player: by, hostile: true })),
  'a false cop who clears his partners': spokesman((bot) =>
    asRole(bot, 'cop', one(bot, untold(bot, mates(bot)).length > 0 ? mates(bot) : strangers(bot), false)),
  ),
  'a false cop who clears the town': spokesman((bot) => asRole(bot, 'cop', one(bot, strangers(bot), false))),
  'a false cop who accuses': spokesman((bot) => asRole(bot, 'cop', one(bot, strangers(bot), true))),
  'a false cop who mixes his results': spokesman((bot) => asRole(bot, 'cop', likely(bot))),
  'a false cop who gives up a partner': spokesman((bot) =>
    asRole(bot, 'cop', own(bot).length > 0 ? one(bot, strangers(bot), true) : one(bot, mates(bot), true)),
  ),
  'a counterclaim': spokesman((bot) => (isCopOut(bot) ? asRole(bot, 'cop', likely(bot)) : [])),
  'clearing without a role': spokesman((bot) => one(bot, others(bot), false)),
  'accusing without a role': spokesman((bot) => one(bot, strangers(bot), true)),
  'all claiming the cop': (bot) => asRole(bot, 'cop', likely(bot)),
  'a false doctor': spokesman((bot) => asRole(bot, 'doctor')),
  'a false cop and a false doctor': (bot) =>
    isSpokesman(bot) && own(bot)[0]?.role !== 'doctor' ? asRole(bot, 'cop', likely(bot)) : asRole(bot, 'doctor'),
  'accusing everybody': (bot) => strangers(bot).map((player) => ({ player, hostile: true })),
};

/** The mafia vote as one for the first townsman, and never for each other. */
const asBloc = (bot, action) =>
  action.ability === 'vote'
    ? (strangers(bot).find((player) => action.candidates.includes(player)) ?? [])
    : sensiblePolicy.choose(bot, action);

/** A liar speaks once a day, or he would have more results than there were nights. */
const hasSpoken = (bot) => own(bot).some(({ day }) => day === bot.square.phase.number);

/** Those who announced no vote would always join one last, which the town holds against them. */
const intentions = (bot) => sensiblePolicy.speak(bot).filter(({ vote }) => vote !== undefined);

const mafiaWho = (lie, choose = sensiblePolicy.choose) => ({
  speak(bot) {
    if (bot.faction !== 'mafia') return sensiblePolicy.speak(bot);
    const claims = hasSpoken(bot) ? [] : lie(bot);
    return claims.length > 0 ? claims : intentions(bot);
  },
  choose: (bot, action) => (bot.faction === 'mafia' ? choose : sensiblePolicy.choose)(bot, action),
});

export const liars = {
  ...Object.fromEntries(Object.entries(lies).map(([name, speak]) => [name, mafiaWho(speak)])),
  'a false cop, and a vote as one': mafiaWho(lies['a false cop who mixes his results'], asBloc),
};

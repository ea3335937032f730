// The verbs of orders in English.
import { listed } from '../reading/forms';
import type { OrderGrammar } from '../reading/grammar';

const PLAIN = {
  any: `target, targetting, visit, go to, go with, go for, change to, choose, choice, pick, select, action,
    night action, move, act on, act, ability, power`,
  shoot:
    'shoot, shot, fire at, pull the trigger on, hunt, victim, target for the kill, bite, eat, maul, devour, nk, nightkill, night kill, factional kill, team kill',
  kill: 'kill, eliminate, attack, murder, die, stab, slay, whack, assassinate, execute, vig, hit, take out, take down, avenge, take with me',
  'gun-down': 'shoot, gun down, dayvig, day vig, vig, daykill, day kill, fire at',
  strike: 'strike, bomb, blow up, ram',
  poison: 'poison, death potion, kill potion',
  check:
    'check, investigate, investigation, invest, inspect, cop, rolecop, scan, peek, divine, scry, examine, probe, verify, test, look at, look into, look up',
  watch: 'watch, observe, witness, spy on, keep an eye on',
  track: 'track, follow, tail, trail, shadow',
  search: 'search, raid',
  heal: 'heal, save, cure, doc, doctor, treat, rescue, revive, antidote, life potion',
  protect: 'protect, protection, defend, shield, cover, watch over, look after',
  guard: 'guard, bodyguard, cover',
  block: 'block, roleblock, role block, rb, distract, hook, seduce, escort, sleep with, spend the night with',
  detain: 'detain, jail, jailkeep, jk, arrest, lock up, imprison',
  freeze: 'freeze, silence, mute',
  frame: 'frame',
  clean: 'clean, janitor, clean up after',
  recruit: 'recruit, convert, cult',
  bond: 'bond with, bind, befriend, kin',
  bind: 'bind, link, pair, couple, match, marry, lovers, love',
  swap: 'swap, switch, bus, drive, busdrive, bus drive, exchange',
  redirect: 'redirect, send, divert',
  commute: 'commute, leave town, leave, go away, travel',
  alert: 'alert, go on alert, go alert, be on alert, on alert, stay on alert',
  reveal: 'reveal, reveal my role, confirm me',
  nominate: 'nominate, nom, put up, accuse',
  suspect: 'suspect, suspects, name, best move',
  explode: 'explode, self-destruct, self destruct, blow up, blow myself up',
  duel: 'duel, challenge, fight',
  stand: 'stand, run, run for sheriff, stand for sheriff, stand for election, run for office',
  elect: 'elect, support, back, choose, pick, endorse',
  'pass-badge': 'pass the badge to, pass badge, give the badge, give badge, hand the badge, hand over the badge, badge',
  greet: 'greet, befriend, introduce myself to',
  follow: 'follow',
  sell: 'sell fruit to, sell, vend, give fruit, send fruit',
  send: 'message, send, send a message, send message, send a note, tell, write, mail',
  stop: 'rolestop, role stop, stop, shield',
  abduct: 'abduct, kidnap, probe',
  hide: 'hide behind',
  give: 'give, gift, hand, send',
  invite: 'invite, recruit, neighbourise, neighborize, neighbourize, masonise, masonize, initiate',
  handcuffs: 'handcuff, cuff',
  defend: 'defend, cover for, represent, protect',
  devour: 'devour, second victim, also kill',
  betray: 'betray, backstab, turn on',
  infect: 'infect, convert, infect the victim',
  ban: 'ban, silence, bar',
  sniff: 'sniff, smell, sniff around',
  signal: 'signal, call a second vote, second vote, call for a second vote',
  steal: 'steal, take the card, take',
  play: 'play, play as, act as',
  admire: 'admire, model, my model is, role model, idolise, idolize',
  turn: 'join the pack, join the wolves, turn, become a wolf, become a werewolf',
  charm: 'charm, enchant, bewitch, hypnotise, hypnotize',
  curse: 'curse, mark, hex',
  'take-armour': 'take armour, take armor, take the armour, take the vest, armour, armor, bulletproof, vest',
  lift: 'lift, lift all, lift them all, raise my hand',
};

/** "Checking" and "checks". Forms are only recognised, so a spare one does no harm. */
function withForms(verb: string): string[] {
  const [word = '', ...rest] = verb.split(' ');
  const stem = word
    .replace(/(?<=[^e])e$/, '')
    .replace(/^[^aeiou]+[aeiou]([bgmnpt])$/, word.endsWith('e') ? '$&' : '$&$1');
  return [word, `${stem}ing`, word + (/(?:[cs]h|o)$/.test(word) ? 'es' : 's')].map((form) => [form, ...rest].join(' '));
}

export const verbs: OrderGrammar['verbs'] = {
  ...Object.fromEntries(Object.entries(PLAIN).map(([id, own]) => [id, listed(own).flatMap(withForms).join(', ')])),
  // "Votes" heads a count.
  ballot: 'vote, voting, revote, revoting, switching to, re-vote, put me down',
  vote: 'vote, lynch, lynching, vtl, elim, eliminate, hang, banish, execute, exile, hammer, hammering',
};

// What the actor of each ability does.
import type { Words } from '../../model/words';
import { type AbilityUse, isAimed, templateOf } from '../happenings';

export const DEEDS: Readonly<Record<string, string>> = {
  shoot: '{shoot at|shot at} {}',
  kill: '{attack|attacked} {}',
  'gun-down': '{shoot at|shot at} {}',
  strike: '{strike at|struck at} {}',
  poison: '{poison|poisoned} {}',
  check: '{check|checked} {}',
  watch: '{watch|watched} {}',
  track: '{track|tracked} {}',
  search: '{search|searched} the house of {}',
  heal: '{heal|healed} {}',
  protect: '{protect|protected} {}',
  guard: '{guard|guarded} {}',
  block: '{block|blocked} {}',
  detain: '{detain|detained} {}',
  freeze: '{freeze|froze} {}',
  frame: '{frame|framed} {}',
  clean: '{clean|cleaned} up after {}',
  recruit: '{approach|approached} {} as a recruit',
  bond: '{take|took} {} for kin',
  bind: '{bind|bound} {} in love',
  swap: '{swap|swapped} {}',
  redirect: '{redirect|redirected} {1} to {2}',
  commute: '{leave|left} town',
  alert: '{go|went} on alert',
  reveal: '{step|stepped} into the open',
  nominate: '{nominate|nominated} {}',
  suspect: '{name|named} {} as suspicious',
  explode: '{explode|exploded} beside {}',
  'explode self': '{explode|exploded}',
  duel: '{challenge|challenged} {} to a duel',
  stand: '{stand|stood} for sheriff',
  elect: '{vote|voted} for {} as sheriff',
  'pass-badge': '{pass|passed} the badge to {}',
  confirm: '{vote|voted} on the fate of {}',
  'confirm yes': '{vote|voted} to convict {}',
  'confirm no': '{vote|voted} to spare {}',
  greet: '{greet|greeted} {}',
  follow: '{follow|followed} {}',
  sell: '{sell|sold} fruit to {}',
  send: '{send|sent} a note to {}',
  stop: '{shield|shielded} {} from all actions',
  abduct: '{abduct|abducted} {}',
  hide: '{hide|hid} behind {}',
  give: '{give|gave} a gadget to {}',
  'give camera': '{give|gave} a camera to {}',
  'give medkit': '{give|gave} a medkit to {}',
  'give handcuffs': '{give|gave} handcuffs to {}',
  invite: '{invite|invited} {}',
  camera: '{point|pointed} a camera at {}',
  medkit: '{heal|healed} {}',
  handcuffs: '{handcuff|handcuffed} {}',
  defend: '{cover|covered} for {}',
  devour: '{hunt|hunted} {}',
  betray: '{turn|turned} on {}',
  infect: '{infect|infected} the pack’s victim',
  ban: '{ban|banned} {} from voting',
  sniff: '{sniff|sniffed} {}',
  signal: '{call|called} for a second vote',
  steal: '{take|took} a spare card',
  play: '{play|played} a spare card',
  admire: '{pick|picked} {} as a model',
  turn: '{join|joined} the pack',
  charm: '{charm|charmed} {}',
  curse: '{curse|cursed} {}',
  'take-armour': '{take|took} the armour',
  lift: '{vote|voted} to lift them all',
};

/** `you` is the plain form, said to the actor himself. */
export type Form = 'plain' | 'you' | 'present' | 'past';

const third = (plain: string) =>
  plain.replace(/^\S+/, (word) =>
    /(?:[cs]h|[osx])$/.test(word) ? `${word}es` : `${word.replace(/(?<![aeo])y$/, 'ie')}s`,
  );

/** An ability's use without its subject: "distracted Misha", "shot at somebody". */
export function deed(subject: AbilityUse, form: Form, w: Words): string {
  const { ability, role, actor, targets } = subject;
  const hasTarget = isAimed(subject, w);
  const aim = !hasTarget ? '' : ' on {}';
  const template = templateOf(subject, hasTarget, w) ?? `{use|used} “$name”${aim}`;
  const [, plain = '', past = '', rest = ''] = /^\{(.*?)\|(.*?)\}(.*)$/.exec(template) ?? [];
  const nameOf = (id: string) =>
    id !== actor ? w.player(id) : form === 'you' ? 'yourself' : w.agree(id, 'himself', 'herself', 'themselves');
  const whom = rest.replace(/\{(\d*)\}|\$name/g, (_, place: string | undefined) => {
    if (place === undefined) return w.ability(ability, role);
    return (
      w.list((place ? targets?.slice(Number(place) - 1, Number(place)) : targets)?.map(nameOf) ?? []) || 'somebody'
    );
  });
  return { plain, you: plain, present: third(plain), past }[form] + whom;
}

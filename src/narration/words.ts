import { isolated, type NamedPlayer } from '../knowledge/names';
import { byId, unique } from '../model/collections';
import type { EffectSet } from '../model/effect-set';
import { DEAD, nameIn, NIGHT_STAGE, RUNOFF_STAGE, stagesOf, VOTE } from '../model/ruleset';
import { type Grammar, inline, type Voice, type Words } from '../model/words';
import { outlineOf } from './card';
import type { Catalogue, Narrating } from './catalogue';
import type { PublicPart } from './context';
import { tidied } from './grammar';
import { unmarked } from './marks';
import { silencerIn } from './happenings';
import { type NameForms, playerWords } from './players';
import { voiceOf } from './voice';

/** What a narrator was made with. */
interface Settings {
  readonly grammar: Grammar;
  readonly catalogue: Catalogue;
  readonly effects: EffectSet;
  readonly voice: string | Partial<Voice> | undefined;
  readonly forms: NameForms | undefined;
  readonly verbs: Narrating['verbs'];
  readonly hasMentions: boolean;
}

/** `seated` are the players as they were at the time told of. Only those who still hold their seats are mentions. */
export function wordsFor(context: PublicPart, settings: Settings, seated = context.players): Narrating {
  const { grammar, catalogue, effects, forms, hasMentions } = settings;
  const { terms } = catalogue;
  const { ruleset, rules, players } = context;
  const { roles, factions } = ruleset;
  const isMentioned = (player: NamedPlayer, seat: number) => hasMentions && player.name === players[seat]?.name;
  const name: Words['name'] = (part) => isolated(grammar.text(part.name) ?? tidied(part.id));
  const role = (id: string) => name(byId(roles, id) ?? { id, name: nameIn(ruleset, 'roles', id) });
  const faction = (id: string) => name(byId(factions, id) ?? { id });
  const abilitiesCalled = (id: string) => {
    const own = [ruleset, ...roles].flatMap(({ abilities = [] }) => byId(abilities, id) ?? []);
    return own.length > 0 ? own : effects.grantedIn(ruleset).filter((granted) => granted.id === id);
  };
  const standardStages = new Map([
    [NIGHT_STAGE, terms.night],
    ['day', terms.day],
    [RUNOFF_STAGE, terms.runoff],
  ]);
  const words: Narrating = {
    catalogue,
    effects,
    ...grammar,
    ...playerWords(seated, { grammar, terms, forms, isMentioned }),
    seated,
    with: (others) => wordsFor(context, settings, others),
    beside: [],
    verbs: settings.verbs,
    voice: voiceOf(ruleset, terms.voice, settings.voice),
    ruleset,
    rules,
    name,
    role,
    asRole: (id) => terms.asRole(role(id)),
    faction,
    phase: terms.phase,
    actor(id) {
      // A team's action stands under its faction's id and any other under its role's, and one id may be both.
      const isTeam = roles.some((each) => each.faction === id && each.abilities?.some(({ team }) => team));
      const holder = byId(roles, id);
      if (!holder) return faction(id);
      if (!isTeam) return role(id);
      return holder.abilities?.some(({ team }) => !team) ? unique([role(id), faction(id)]).join(' / ') : faction(id);
    },
    ability(id, holder) {
      if (id === VOTE) return terms.vote();
      return name(
        byId(byId(roles, holder)?.abilities ?? [], id) ??
          abilitiesCalled(id)[0] ?? { id, name: nameIn(ruleset, 'abilities', id) },
      );
    },
    used: (id, openly) => abilitiesCalled(id).find((ability) => (ability.public === true) === openly),
    stage: (id) => grammar.text(byId(stagesOf(ruleset), id)?.name) ?? standardStages.get(id)?.() ?? tidied(id),
    silencer: () => silencerIn(words),
    group: (id) =>
      name(
        byId([...(ruleset.groups ?? []), ...roles], id) ?? {
          id,
          name: id === DEAD ? { en: 'The dead', ru: 'Выбывшие' } : undefined,
        },
      ),
    cast(player, held) {
      const own = words.player(player);
      return held === undefined || role(held) === unmarked(own) ? own : terms.cast(own, role(held));
    },
    identity(who) {
      const side = who.faction === undefined ? role(who.role) : faction(who.faction);
      return side === role(who.role) ? side : `${role(who.role)} (${side})`;
    },
    outline: (part, place, scope) => outlineOf(part, words, place, scope),
    effect: (spec, place) => inline(outlineOf(spec, words, place)),
    describe: (ability) => inline(outlineOf(ability, words)),
  };
  return words;
}

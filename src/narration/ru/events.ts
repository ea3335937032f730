import { ofSide } from '../../effects/support/russian';
import type { GameEvent } from '../../effects/events';
import { isolated } from '../../knowledge/names';
import { russianCounts } from '../../effects/support/votes';
import type { Verdict, VERDICTS } from '../../model/events';
import { byId } from '../../model/collections';
import type { Claim, Speech } from '../../model/play';
import { statesFact } from '../../model/schemas/speech';
import { VOTE } from '../../model/ruleset';
import { capital, sentences, type Words } from '../../model/words';
import type { CoreEventLines, Narrating, Terms } from '../catalogue';
import { tidied } from '../grammar';
import { deedsOfNight, goesWithoutSaying, kinOf, leftUnsaid } from '../happenings';
import { lacksItsChoice, lineFor, notice } from '../phrases';
import { deed, labelled } from './deeds';
import { after, declined, undeclined } from './names';
import { nounOf } from './nouns';
import { VOICES } from './voices';
import { weighed } from './weights';

export const terms: Terms = {
  phase: ({ kind, number }) => ({ night: `Ночь ${number}`, day: `День ${number}`, over: 'Игра окончена' })[kind],
  vote: () => 'Голосование',
  night: () => 'Ночь',
  day: () => 'День',
  runoff: () => 'Переголосование',
  nobodyDied: () => 'Никто не погиб.',
  above: () => '(См. выше.)',
  deeper: () => '(Цепочка продолжается.)',
  notTaken: (text) => `«${text}» — не засчитано.`,
  voice: (id) => VOICES[id],
  declined,
  undeclined,
  asRole: (role) => nounOf(role)?.instrumental,
  // «Доктор Аня» is a title and a name, but «Рудольф Лисичка» would be two names.
  cast: (player, role) =>
    /^[А-ЯЁ]/.test(nounOf(role)?.nominative ?? '') ? `${player} (${role})` : `${role} ${player}`,
};

export function verdict(subject: Verdict, w: Narrating): string {
  const { reason, jailed, pardoned = [], tied, counts, weights = [] } = subject;
  const chosen = w.players([...jailed, ...pardoned]);
  const level = `${tied.length > 1 ? w.players(tied) : `${w.players(tied)} и вариант «никого»`} набрали поровну`;
  const { voice } = w;
  const picks = `${capital(voice.town)} выбирает ${w.declined([...jailed, ...pardoned], 'accusative')}.`;
  const sentence = chosen && (pardoned.length > 0 ? picks : voice.sentence(jailed, w));
  const spared = `сегодня никого не ${voice.jailed}`;
  const results = {
    'most-votes': sentence,
    lot: `${level}, и всё решил жребий${sentence ? `. ${sentence}` : `: ${spared}.`}`,
    first: `${level}, но раньше эти голоса набрались ${chosen ? `против ${w.declined([...jailed, ...pardoned], 'genitive')}. ${sentence}` : `у варианта «никого», так что ${spared}.`}`,
    'all-tied': `${level}. ${sentence}`,
    tie: `${level}, так что ${spared}.`,
    runoff: `${level} — будет переголосование.`,
    deadlock: `${level} уже во второй раз.`,
    'no-votes': `Никто не проголосовал, так что ${spared}.`,
    'no-majority': `Большинства нет, так что ${spared}.`,
    nobody: `${capital(voice.town)} решает никого не ${voice.jail}.`,
    host: `Ведущий объявляет итог${sentence ? `. ${sentence}` : `: ${spared}.`}`,
  } satisfies Record<(typeof VERDICTS)[number], string>;
  const result = lineFor(reason, results);
  const known = weights.map((weight) => weighed(weight, w));
  const pardon =
    pardoned.length > 0 && `Но ${w.players(pardoned)} ${pardoned.length > 1 ? 'остаются' : 'остаётся'} в игре.`;
  if (result === undefined)
    return sentences(...known, lineFor(reason, w.catalogue.verdicts)?.(subject, w) ?? `${tidied(reason)}.`, pardon);
  return sentences(
    ...known,
    russianCounts(counts, w),
    lacksItsChoice(reason, chosen) ? `${capital(spared)}.` : result,
    pardon,
  );
}

export function voted({ actor, target }: GameEvent<'voted'>, w: Words): string {
  if (target !== null)
    return `${w.player(actor)} голосует против ${target === actor ? 'себя' : w.declined(target, 'genitive')}.`;
  return `${w.player(actor)} ${w.rules.voteNobody ? `предлагает никого не ${w.voice.jail}` : 'воздерживается'}.`;
}

function claimed({ player, role, faction, hostile, ability, night, opinion }: Claim, w: Words): string {
  const card = role === undefined ? faction && `на стороне ${ofSide(faction, w)}` : w.identity({ role, faction });
  const stance = hostile !== undefined && (hostile ? 'враг города' : 'не враг города');
  const facts = [card, stance].filter(Boolean).join(', ');
  const source = [ability && `ход «${w.ability(ability)}»`, night && `ночь ${night}`].filter(Boolean).join(', ');
  return `${opinion ? 'Мнение' : 'Заявление'}: ${w.player(player)}${facts && ` — ${facts}`}${source && ` (${source})`}.`;
}

function intended({ player, vote }: Claim, actor: string, w: Words): string {
  return `${vote ? 'Собирается' : 'Не собирается'} голосовать против ${player === actor ? 'себя' : w.declined(player, 'genitive')}.`;
}

/** Somebody's words and claims, after the words that bring them in. */
function quoted(lead: string, { actor, text, claims = [] }: Speech, w: Words) {
  return [
    `${lead}:${text ? ` «${isolated(text)}»` : ''}`,
    claims.flatMap((claim) => [
      ...(statesFact(claim) ? [claimed(claim, w)] : []),
      ...(claim.vote === undefined ? [] : [intended(claim, actor, w)]),
    ]),
  ];
}

function said({ channel, listeners, ...speech }: GameEvent<'said'>, w: Words) {
  const name = w.player(speech.actor);
  if (listeners) return quoted(`${name} шепчет ${w.declined(listeners, 'dative')}`, speech, w);
  if (channel?.kind === 'will') return quoted(`${name} пишет завещание`, speech, w);
  const group = channel && (channel.kind === 'faction' ? w.faction : w.group)(channel.group);
  const chat = channel?.kind === 'dead' ? ' в чате выбывших' : group ? ` в закрытом чате («${group}»)` : '';
  return quoted(`${name} говорит${chat}`, speech, w);
}

/** A role within a sentence, with its side if that is not the usual one. */
export function roleNoun({ role, faction }: { role: string; faction?: string | undefined }, w: Words) {
  const isUsual = faction === undefined || faction === byId(w.ruleset.roles, role)?.faction;
  const noun = nounOf(w.role(role));
  return { ...noun, name: noun?.nominative ?? w.role(role), side: isUsual ? '' : ` на стороне ${ofSide(faction, w)}` };
}

export function withRole(who: { player: string; role: string; faction?: string | undefined }, w: Words): string {
  const { name, side } = roleNoun(who, w);
  return `${w.player(who.player)} — ${name}${side}`;
}

/** What a player who has left is shown to have been. */
function shown({ player, role, faction }: GameEvent<'eliminated'>, w: Words): string | undefined {
  if (role === undefined)
    return (
      faction && `${w.agree(player, 'Он играл', 'Она играла', 'Этот игрок был')} на стороне ${ofSide(faction, w)}.`
    );
  const { name, instrumental, agreement, side } = roleNoun({ role, faction }, w);
  if (!instrumental) return `${w.agree(player, 'Его роль', 'Её роль', 'Роль этого игрока')} — ${name}${side}.`;
  const anybody = `Это ${agreement === 'female' ? 'была' : 'был'} ${name}`;
  return `${w.agree(player, `Он был ${instrumental}`, `Она была ${instrumental}`, anybody)}${side}.`;
}

function eliminated(event: GameEvent<'eliminated'>, w: Narrating): string {
  const { player, status, role = '' } = event;
  const bond = kinOf(event, w);
  const kin = bond?.kin === undefined ? 'того, с кем покумился' : w.declined(bond.kin, 'accusative');
  return sentences(
    !goesWithoutSaying(player, w) && w.voice.left[status](player, w),
    shown(event, w),
    bond && `${w.role(role)} тянет за собой ${kin}.`,
  );
}

function summary(event: GameEvent<'summary'>, w: Narrating) {
  const { morning } = w.voice;
  if (event.acted.length === 0) return [morning, w.rules.summary === 'deaths' ? '' : 'Этой ночью все спали.'];
  const lines = deedsOfNight(event, w).map(({ actor, ability, isTeam, targets }) => {
    const { agreement = isTeam ? 'female' : 'present' } = nounOf(actor) ?? {};
    const who = isTeam && !nounOf(actor) ? `Команда «${actor}»` : actor;
    if (ability) return `${who} ${deed({ ability: ability.id, targets }, agreement, w)}.`;
    const goes = { male: 'ходил', female: 'ходила', plural: 'ходили', present: 'ходит' }[agreement];
    return `${who} вы${goes} из дома${targets ? ` и за${goes} ${after('к', w.declined(targets, 'dative'))}` : ''}.`;
  });
  return [morning, lines];
}

function victory(faction: string, w: Words): string {
  const noun = nounOf(w.faction(faction));
  if (!noun) return `Побеждает сторона «${w.faction(faction)}»`;
  return `${{ male: 'Победил', female: 'Победила', plural: 'Победили' }[noun.agreement]} ${noun.nominative}`;
}

export function winnersAre(winners: readonly string[], w: Words): string {
  return winners.length > 0 ? `${winners.length > 1 ? 'Победители' : 'Победитель'} — ${w.players(winners)}.` : '';
}

export const events: CoreEventLines = {
  phase({ phase, stage: { id, actors, barred, candidates } }, w) {
    const isWhole = w.stage(id) === (phase.kind === 'day' ? terms.day() : terms.night());
    return [
      isWhole ? w.phase(phase) : `${w.phase(phase)}. ${w.stage(id)}`,
      actors ? `${actors.length > 1 ? 'Ходят' : 'Ходит'} ${w.players(actors)}.` : '',
      candidates ? `${candidates.length > 1 ? 'Кандидатуры:' : 'Кандидатура —'} ${w.players(candidates)}.` : '',
      barred
        ? `${barred.join() === candidates?.join() && barred.length > 1 ? 'Сами они' : w.players(barred)} не ${barred.length > 1 ? 'голосуют' : 'голосует'}.`
        : '',
    ];
  },
  dealt: (event, w) => `Ваша роль — ${w.identity(event)}.`,
  became(event, w) {
    const { name, side } = roleNoun(event, w);
    return `Теперь вы — ${name}${side}.`;
  },
  spares: ({ roles }, w) => `Ваши запасные карты: ${w.list(roles.map(w.role))}.`,
  allies: ({ kind, members }, w) => [
    kind === 'faction' ? 'Ваша команда:' : 'Ваш круг:',
    members.map((each) => withRole(each, w)),
  ],
  grouped: ({ group, players }, w) =>
    `Ваша группа («${w.group(group)}»): ${w.players(players)}. Ролей друг друга вы не знаете.`,
  'no-result': ({ ability }, w) => `Ход «${w.ability(ability)}» не дал результата.`,
  voted,
  said,
  whispered: ({ actor, listeners }, w) => `${w.player(actor)} что-то шепчет ${w.declined(listeners, 'dative')}.`,
  overheard: ({ channel, text, claims }, w) =>
    quoted(
      `Кто-то говорит в закрытом чате («${(channel.kind === 'faction' ? w.faction : w.group)(channel.group)}»)`,
      { actor: '', text, claims },
      w,
    ),
  will: ({ player: actor, text, claims }, w) =>
    quoted(
      `${w.player(actor)} ${w.agree(actor, 'оставил', 'оставила', 'оставляет')} завещание`,
      { actor, text, claims },
      w,
    ),
  unvoted: ({ actor }, w) => `${w.player(actor)} снимает свой голос.`,
  lapsed: ({ ability }, w) => `Ваш ${ability === VOTE ? 'голос' : `ход «${w.ability(ability)}»`} больше не действует.`,
  spent({ ability, target }, w) {
    const use = { ability, targets: [target] };
    const label = labelled(use, w);
    return label ? `Ход вашей команды: ${label}.` : `Ваша команда ${deed(use, 'present', w)}.`;
  },
  used(event, w) {
    const argument = leftUnsaid(event, w.used(event.ability, event.openly), w);
    if (event.openly) return `${w.player(event.actor)} ${deed(event, 'present', w)}${argument}.`;
    const label = labelled(event, w);
    return label ? `Ваш ход: ${label}.` : `Этим ходом вы ${deed(event, 'you', w)}${argument}.`;
  },
  summary,
  verdict,
  eliminated,
  revealed: (event, w) => `Роль раскрыта: ${withRole(event, w)}.`,
  substituted({ player, was, now }) {
    const [leaver, newcomer] = [was.name ?? player, now.name ?? player];
    if (leaver === newcomer) return `Замена: под именем ${leaver} теперь играет другой человек.`;
    return `Замена: ${leaver} покидает игру, это место занимает ${newcomer}.`;
  },
  aliased: ({ player, alias }, w) => `${w.player(player)} теперь откликается и на «${isolated(alias)}».`,
  revived: ({ player }, w) => `${w.player(player)} ${w.agree(player, 'вернулся', 'вернулась', 'возвращается')} в игру.`,
  notice,
  ended: ({ faction, winners, roles, byHost }, w) => [
    `${byHost ? 'Ведущий завершил игру' : 'Игра окончена'}. ${faction === null ? 'Ничья' : victory(faction, w)}`,
    roles.map((each) => withRole(each, w)),
    winnersAre(winners, w),
  ],
};

import { did, ofSide, unstopped } from '../../effects/support/russian';
import { VOTE } from '../../model/ruleset';
import { sentences, type Words } from '../../model/words';
import type { Catalogue } from '../catalogue';
import { tidied } from '../grammar';
import { lineFor, missedSpec, wasMoved } from '../phrases';
import { deed, formFor } from './deeds';
import { roleNoun, verdict, voted, winnersAre } from './events';
import { Russian } from '../../effects/language/russian';
import { conditionIn, heardIn, isBuiltIn } from '../explanation';

const verbsOf = (player: string, w: Words) => (past: string, present: string) => did(player, past, present, w);

const who = (player: string, past: string, present: string, w: Words) =>
  `${w.player(player)} ${did(player, past, present, w)}`;

export const facts: Catalogue['facts'] = {
  left: ({ player, status }, w) => w.voice.left[status](player, w),
  stayed: ({ player, attacked }, w) =>
    `${who(player, 'остался', 'остаётся', w)} ${attacked ? 'в живых' : 'в игре: нападений не было'}.`,
  absent: ({ player }, w) => `${w.player(player)} к этому времени уже вне игры.`,
  pardoned: ({ player }, w) => `${who(player, 'избежал', 'избегает', w)} приговора.`,
  revived: ({ player }, w) => `${who(player, 'вернулся', 'возвращается', w)} в игру.`,
  silenced: ({ player }, w) => `${who(player, 'лишился', 'лишается', w)} голоса.`,
  became(fact, w) {
    const { name, instrumental, side } = roleNoun(fact, w);
    if (!instrumental) return `${w.player(fact.player)} теперь ${name}${side}.`;
    return `${who(fact.player, 'стал', 'становится', w)} ${instrumental}${side}.`;
  },
  checked({ actor, target, faction, role, sought, misled }, w) {
    const side = `${sought === undefined ? '' : `не ${roleNoun({ role: sought }, w).name}, `}на стороне ${ofSide(faction, w)}`;
    const seen = role === undefined ? undefined : roleNoun({ role, faction }, w);
    return `${who(actor, 'получил', 'получает', w)} ${misled ? 'ложный' : 'верный'} ответ: ${w.player(target)} — ${seen ? seen.name + seen.side : side}.`;
  },
  told(fact, w) {
    const { player, misled } = fact;
    const why = {
      disguise: 'Это неправда: помешала маскировка.',
      moved: 'Это неправда: ход перенаправили на другого игрока.',
      unseen: 'Это неправда: один из ходов невозможно заметить.',
      deceived: 'Это неправда: у игрока не та роль, которую ему назвали.',
    };
    const hearer = player === null ? 'Все получили' : who(player, 'получил', 'получает', w);
    return sentences(`${hearer} сообщение: «${unstopped(heardIn(fact, w))}».`, misled && why[misled]);
  },
  voted,
  verdict,
  host: () => 'Так решил ведущий.',
  vacancy: ({ role }, w) => `Роль «${w.role(role)}» освободилась и перешла к наследнику.`,
  picked({ faction, how, carrier, target }, w) {
    const team = `Команда «${w.faction(faction)}»`;
    if (carrier === null || target === null) return `${team} не сошлась на одной цели и осталась без хода.`;
    const way = { leader: 'по слову главаря', 'most-named': 'большинством голосов', lot: 'по жребию' };
    return `${team} ${lineFor(how, way) ?? 'единогласно'} выбрала ${w.declined(target, 'accusative')} и послала на дело ${w.declined(carrier, 'accusative')}.`;
  },
  action(fact, w) {
    const { actor, role, ability, picks, targets, result, looped, inVain, phase } = fact;
    const [tried, verb] = [{ actor, role, ability, targets: picks }, verbsOf(actor, w)];
    const but = {
      blocked: `${verb('попал', 'попадает')} под блокировку`,
      away: `не ${verb('смог', 'может')} добраться до цели`,
      failed: 'с такой целью этот ход не удаётся',
      stopped: `ход ${w.agree(actor, 'сорвался', 'сорвался', 'срывается')}`,
    };
    const attempt = `${verb('пытался', 'пытается')} ${deed(tried, 'infinitive', w)}`;
    const act =
      result !== 'done' ? `${attempt}, но ${but[result]}` : inVain ? attempt : deed(tried, formFor(actor, w), w);
    return sentences(
      phase && `${w.phase(phase)}:`,
      `${w.cast(actor, role)} ${act}.`,
      wasMoved(fact) && `Ход перенаправили на ${w.declined(targets, 'accusative')}.`,
      looped && 'Ходы замкнулись в кольцо, и всё решил приоритет.',
      looped && result === 'away' && 'Такие ходы срабатывают разом, так что другим он всё же мешает.',
    );
  },
  idle({ actor, ability, why }, w) {
    const [verb, action] = [verbsOf(actor, w), `«${w.ability(ability)}»`];
    const [could, isVote] = [verb('мог', 'может'), ability === VOTE];
    const predicates = {
      'not-theirs': `не ${verb('владел', 'владеет')} способностью ${action}`,
      'not-now': `не ${could} сделать ход ${action} в этой фазе`,
      spent: `больше не ${could} делать ход ${action}: попытки закончились`,
      'taken-away': isVote ? `не ${verb('имел', 'имеет')} права голоса` : `временно не ${could} сделать ход ${action}`,
      'no-targets': `не ${could} сделать ход ${action}: не было ни одной цели`,
      silent: isVote ? `не ${verb('голосовал', 'голосует')}` : `не ${verb('прислал', 'присылает')} ход ${action}`,
      passed: `намеренно ${verb('пропустил', 'пропускает')} ход ${action}`,
      pending: `ждёт итога: ход ${action} принят, но ещё не разыгран`,
      dropped: `${isVote ? `${verb('отдал', 'отдаёт')} голос` : `${verb('прислал', 'присылает')} ход ${action}`}, но тот потерял силу`,
      'ruled-out': `${verb('выбрал', 'выбирает')} другой ход, а с ним ход ${action} невозможен`,
      overruled: `${verb('предлагал', 'предлагает')} цель для хода ${action}, но команда её не приняла`,
      teammate: `${verb('назвал', 'называет')} цель для хода ${action}, а на дело пошёл другой`,
    };
    return `${w.player(actor)} ${predicates[why]}.`;
  },
  free: ({ player }, w) => `${who(player, 'мог', 'может', w)} действовать, потому что блокировка сорвалась.`,
  spared: ({ actor, target }, w) => `Ход ничего не дал: ${w.players([actor, target])} на одной стороне.`,
  moot(fact, w) {
    const [actor, target, unmet] = [w.player(fact.actor), w.declined(fact.target, 'accusative'), conditionIn(fact, w)];
    const failed = `${actor} не ${w.agree(fact.actor, 'спас', 'спасла', 'спасает')} ${target}`;
    const reasons = {
      nobody: `${actor} остаётся без цели: подходящих игроков нет.`,
      unattacked: fact.attacked ? `Удар не настиг ${target}.` : `На ${target} никто не нападал.`,
      forestalled: `Нападение на ${target} сорвалось и без ${w.declined(fact.actor, 'genitive')}.`,
      pierced: `${failed}: такой удар пробивает любую защиту.`,
      stronger: `${failed}: удар оказался сильнее защиты.`,
      'other-kind': `${failed}: от ударов такого рода эта защита не помогает.`,
      unhealable: `${failed}: на эту роль лечение не действует.`,
    };
    if (fact.why) return reasons[fact.why];
    if (unmet)
      return `Правило ${w.declined(fact.actor, 'genitive')} не подействовало на ${target}. ${new Russian(w, 'ability').line('Оно действует, только если ', unmet)}`;
    return (
      lineFor(fact.effect, w.catalogue.missed)?.({ ...fact, spec: missedSpec(fact, w) }, w) ??
      (isBuiltIn(fact.effect)
        ? `Правило ${w.declined(fact.actor, 'genitive')} не подействовало на ${target}.`
        : `Эффект «${tidied(fact.effect)}» заметно не подействовал на ${target}.`)
    );
  },
  attack({ attacker, target, victim, result, pierces }, w) {
    const end = { killed: '', saved: ', но убить не удалось', truce: ', но в первую ночь никто не гибнет' }[result];
    const blow = `${who(attacker, 'напал', 'нападает', w)} на ${target === attacker ? 'себя' : w.declined(target, 'accusative')}`;
    const guard = `${who(victim, 'принял', 'принимает', w)} удар на себя${result === 'saved' ? ` и ${verbsOf(victim, w)('выжил', 'выживает')}` : end}`;
    return sentences(
      victim === target ? `${blow}${end}.` : `${blow}. ${guard}.`,
      pierces && result === 'killed' && 'От такого удара не спасают ни охрана, ни лечение, ни броня.',
    );
  },
  effect({ effect, target, source = target, role, ability, bearer = target }, w) {
    return (
      lineFor(effect, w.catalogue.worked)?.({ target, source, role, ability, bearer }, w) ??
      (isBuiltIn(effect)
        ? `Сработало правило, источник которого — ${w.cast(source, role)}.`
        : `На ${w.declined(target, 'accusative')} подействовал эффект «${tidied(effect)}», источник — ${w.cast(source, role)}.`)
    );
  },
  outcome({ faction, winners, why, effect = '' }, w) {
    const side = `Побеждает сторона ${ofSide(faction ?? '', w)}:`;
    const result = {
      'no-hostiles': `${side} враждебных сторон не осталось.`,
      parity: `${side} соперников нет, и она составляет не меньше половины живых.`,
      elimination: `${side} не осталось ни мирных, ни соперников.`,
      effect: sentences(
        faction === null ? 'Ничья.' : `Побеждает сторона ${ofSide(faction, w)}.`,
        lineFor(effect, w.catalogue.ended)?.() ?? (faction !== null && 'Исход решило особое правило.'),
      ),
      unrecorded: faction === null ? 'Ничья.' : `Побеждает сторона ${ofSide(faction, w)}.`,
      'nobody-left': 'Ничья: в игре никого не осталось.',
      quiet: 'Ничья: слишком долго никто не выбывал.',
      host: faction === null ? 'Ничья: ведущий прервал игру.' : `${side} победу присудил ведущий.`,
      undecided: 'Пока никто не победил.',
    }[why];
    return sentences(result, winnersAre(winners, w));
  },
  standing({ sides }, w) {
    const counts = sides.map(({ faction, living }) => `${w.faction(faction)} — ${living}`);
    return counts.length > 0 ? `Остаются в игре: ${counts.join(', ')}.` : 'За столом пусто.';
  },
  goal: ({ player, role, won }, w) =>
    `${w.cast(player, role)} ${won ? '' : 'не '}${verbsOf(player, w)('добился', 'добивается')} своей цели.`,
};

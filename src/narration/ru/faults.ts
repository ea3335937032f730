// Why a part of a preset is refused. The engine says that in an English sentence, so each line here goes by that
// sentence. `{}` stands for a part that varies, and is carried over in order.

const FAULTS: Readonly<Record<string, string>> = {
  'This field is required.': 'не хватает этого поля.',
  'Invalid key: Expected {} but received undefined': 'не хватает поля {}.',
  'Unknown field. The fields are: {}': 'такого поля нет. Есть поля: {}',
  'Expected an object but received {}.': 'нужен объект в фигурных скобках, а не {}.',
  'Invalid type: Expected Object but received {}': 'нужен объект в фигурных скобках, а не {}.',
  'Invalid type: Expected Array but received {}': 'нужен список в квадратных скобках, а не {}.',
  'Invalid type: Expected string but received {}': 'нужен текст в кавычках, а не {}.',
  'Invalid type: Expected number but received {}': 'нужно число, а не {}.',
  'Invalid type: Expected boolean but received {}': 'нужно true или false, а не {}.',
  'Invalid type: Expected {} but received {}': 'допустимо только {}, а не {}.',
  'Invalid integer: Received {}': 'нужно целое число, а не {}.',
  'Invalid value: Expected >={} but received {}': 'нужно число не меньше {}, а не {}.',
  'Invalid value: Expected <={} but received {}': 'нужно число не больше {}, а не {}.',
  'Invalid length: Expected >={} but received {}': 'длина должна быть не меньше {}, а не {}.',
  'Invalid length: Expected <={} but received {}': 'длина должна быть не больше {}, а не {}.',
  'Must not be empty.': 'значение не может быть пустым.',
  'Must have at most {} items.': 'элементов должно быть не больше {}.',
  'Must be one of the options.': 'нужен один из вариантов в options.',
  'Must not be more than count.': 'значение не может быть больше count.',

  'Only one faction may be the town.': 'городом может быть только одна сторона.',
  'The night needs a stage.': 'ночи нужен хотя бы один постоянный этап.',
  'The day needs a stage.': 'дню нужен хотя бы один постоянный этап.',
  'The stage {} is called, so it must have no phase.':
    'этап {} вызывает эффект, поэтому поля phase у него быть не должно.',
  'The stages before the news must open the day, and have no ballot.':
    'этапы до утренних новостей должны открывать день и проходить без голосования.',
  'A stage of the night cannot have a ballot.': 'на ночном этапе не бывает голосования.',
  'The run-off must have a ballot and no phase.': 'переголосованию нужно поле ballot и не нужно поле phase.',
  'An option needs `options`, and a text has none.': 'для вида option нужен список options, а для вида text — нет.',
  'Every player has an ability {} already.': 'способность {} и так есть у каждого игрока.',
  'Only an instant ability may have further stages.': 'дополнительные этапы бывают только у мгновенной способности.',
  'An instant ability is final, so no other can replace it.':
    'мгновенный ход окончателен, и заменить его другим нельзя.',
  "A team's ability takes one target.": 'у командной способности ровно одна цель.',
  "An instant ability cannot be a team's, compulsory, or used at night.":
    'мгновенная способность не бывает командной, обязательной или ночной.',

  'It belongs in an ability.': 'его место — в способности.',
  "It belongs among a role's traits.": 'его место — в свойствах роли (traits).',
  "It belongs among a preset's effects.": 'его место — в общих эффектах правил.',
  "It belongs in an ability or among a role's traits.": 'его место — в способности или в свойствах роли (traits).',
  "It belongs in an ability or among a preset's effects.": 'его место — в способности или в общих эффектах правил.',
  "It belongs among a role's traits or among a preset's effects.": 'его место — в свойствах роли или в общих эффектах.',
  'It cannot stand inside another effect.': 'его нельзя вкладывать в другой эффект.',
  'No round fits.': 'не подходит ни один круг.',
  'A role cannot be its own heir.': 'роль не может наследовать самой себе.',
  'It gives nothing.': 'он ничего не даёт.',
  'It takes nothing away.': 'он ничего не отнимает.',
  'It names no role and no side.': 'не названы ни роль, ни сторона.',
  'It needs an ability whose argument is a role.': 'нужна способность, в которой игрок называет роль.',
  'It asks about attacks before they have landed. Put it inside `later`.':
    'нападений ещё не было. Вложите его в эффект later.',
  'That moment has no other player.': 'в этот момент второго игрока нет.',
  'It would not last until that moment.': 'он не продержится до этого момента.',
};

function filled(message: string, [english, russian]: [string, string]): string | undefined {
  const pattern = english.replace(/[.?()]/g, '\\$&').replaceAll('{}', '(.*?)');
  const [whole, ...parts] = new RegExp(`^${pattern}$`, 's').exec(message) ?? [];
  return whole && russian.replace(/\{\}/g, () => parts.shift() ?? '');
}

/** The reason in Russian, to follow a colon. There is none for a sentence that is not listed, such as an outsider's. */
export function faultIn(message: string): string | undefined {
  const reason = message.replace(/^".*?" cannot work here\. /s, '');
  return Object.entries(FAULTS)
    .map((fault) => filled(reason, fault))
    .find(Boolean);
}

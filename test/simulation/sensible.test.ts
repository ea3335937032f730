import { applyCommand, attack, ballot, confirmVote, derivePreset, investigate, provided, to } from 'mafia-engine';
import { aiwolf, classic, langrensha, normal, sport, telegram, werewolf } from 'mafia-engine/presets';
import { sensiblePolicy } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { accused, choices, distinct, intend, jail, kinds, nine, NINE, play, says, seated, speeches } from './scenes';

describe('the vote', () => {
  test('goes to one whom the only cop accuses, whether or not he names his role', () => {
    expect(choices(nine(...accused), 'citizen1', 'vote')).toBe('mafioso1');
    expect(choices(nine('end', says('cop', 'mafioso1!')), 'citizen1', 'vote')).toBe('mafioso1');
  });

  test('spares the cop and those whom he clears', () => {
    const game = nine('end', says('cop', 'cop', 'doctor+'));
    expect(choices(game, 'citizen1', 'vote')).not.toMatch(/cop|doctor|citizen1/);
  });

  test('goes to one of two who claim the only cop', () => {
    const game = nine('end', says('cop', 'cop', 'citizen2+'), says('mafioso1', 'cop', 'citizen2+'));
    expect(choices(game, 'citizen1', 'vote')).toBe('cop mafioso1');
  });

  test('goes to one who has more results than there were nights', () => {
    const game = nine('end', says('mafioso1', 'cop', 'citizen2+', 'citizen3+', 'citizen4+'));
    expect(choices(game, 'citizen1', 'vote')).toBe('mafioso1');
  });

  test('goes to one who claims a role that the lineup lacks, or that has been shown', () => {
    expect(choices(nine('end', says('mafioso1', 'tracker')), 'citizen1', 'vote')).toBe('mafioso1');
    const late = nine('mafioso1 shoot cop', 'end', says('mafioso2', 'cop', 'citizen2!'));
    expect(choices(late, 'citizen1', 'vote')).toBe('mafioso2');
  });

  test('turns on an accuser whose victim was innocent, unless a miller explains it', () => {
    const steps = (victim) => ['end', says('cop', 'cop', `${victim}!`), jail('day-1', victim), 'end'];
    expect(choices(nine(...steps('citizen5')), 'citizen1', 'vote')).toBe('cop');
    expect(choices(play(classic, NINE.replace('citizen5', 'miller'), steps('miller')), 'citizen1', 'vote')).not.toMatch(
      /cop/,
    );
  });

  test('takes one who was killed at night for innocent, where no role is shown', () => {
    const steps = [
      'end',
      says('cop', 'cop', 'citizen2+'),
      says('mafioso1', 'cop', 'citizen3+'),
      'end',
      'mafioso1 shoot cop',
      'end',
    ];
    expect(choices(play(classic, NINE, steps, { rules: { reveal: 'none' } }), 'citizen1', 'vote')).toBe('mafioso1');
  });

  test('believes the only cop in a closed game too', () => {
    expect(choices(play(classic, NINE, accused, { disclose: 'closed' }), 'citizen1', 'vote')).toBe('mafioso1');
  });

  test('is withheld at an even table near the end, where the town can jail nobody', () => {
    const six = 'mafioso1 mafioso2 citizen1 citizen2 citizen3 citizen4';
    expect(choices(play(normal, six), 'citizen1', 'vote')).toBe('pass');
    expect(choices(play(normal, `${six} citizen5`), 'citizen1', 'vote')).not.toMatch(/pass/);
    expect(choices(play(classic, six, ['end']), 'citizen1', 'vote')).not.toMatch(/pass/);
  });

  test('the mafia give up a partner whom they cannot save, and fight for one whom they may', () => {
    expect(choices(nine(...accused), 'mafioso2', 'vote')).toBe('mafioso1');
    expect(kinds(play(classic, 'mafioso1 mafioso2 cop citizen1 citizen2', accused), 'mafioso2', 'vote')).not.toMatch(
      /mafioso/,
    );
  });

  test('a bot that was made by hand, and has been told nothing, still votes', () => {
    const players = ['me', 'ann', 'bob'];
    const square = { ruleset: classic, rules: classic.rules, players, events: [], claims: [] };
    const bot = { id: 'me', secrets: [], square, dice: { sample: (items) => items } };
    expect(sensiblePolicy.choose(bot, { ability: 'vote', count: 1, candidates: players })).toBe('ann');
  });
});

describe('speaking', () => {
  test('a cop tells of a find, once', () => {
    expect(distinct(speeches(nine(...accused.slice(0, 2)), 'cop'))).toBe('cop,mafioso1!');
    expect(distinct(speeches(nine(...accused, 'end', 'end'), 'cop'))).toBe('nothing');
  });

  test('one whom a doctor can shield claims at once, and names the cleared only when the town would jail them', () => {
    const said = speeches(nine('cop check citizen1', 'end'), 'cop');
    expect(distinct(said)).toBe('cop');
    const wagon = intend('citizen1', 'citizen2 citizen3 citizen4');
    expect(distinct(speeches(nine('cop check citizen1', 'end', says('cop', 'cop'), ...wagon), 'cop'))).toBe(
      'citizen1+',
    );
  });

  test('one whom nobody can shield waits, but answers an impostor', () => {
    const alone = (...steps) =>
      play(classic, NINE.replace('doctor', 'citizen6'), ['cop check citizen1', 'end', ...steps]);
    expect(distinct(speeches(alone(), 'cop'))).toBe('nothing');
    expect(distinct(speeches(alone(says('mafioso1', 'cop', 'citizen2!')), 'cop'))).toBe('cop,citizen1+');
  });

  test('a doctor stays in hiding', () => {
    expect(distinct(speeches(nine('end', says('mafioso1', 'doctor')), 'doctor'))).toBe('nothing');
  });

  test('an accused mafioso counterclaims with one result a night, and his partner keeps out of it', () => {
    for (const speech of speeches(nine(...accused), 'mafioso1')) expect(speech).toMatch(/^cop,\w+[!+]$/);
    expect(distinct(speeches(nine(...accused, says('mafioso1', 'cop', 'citizen1+')), 'mafioso2'))).not.toMatch(/cop/);
  });

  test('a false cop gives up a partner who is lost', () => {
    const steps = ['end', says('mafioso2', 'cop', 'citizen1+'), says('mafioso1', 'tracker'), 'end', 'end'];
    expect(distinct(speeches(nine(...steps), 'mafioso2'))).toBe('mafioso1!');
  });

  test('the possessed, and one who wants to be jailed, pose as the checker', () => {
    const village = play(aiwolf, 'werewolf possessed seer villager1 villager2', ['end']);
    expect(distinct(speeches(village, 'possessed').map((speech) => speech.split(',')[0]))).toBe('seer');
    const chat = play(telegram, 'don suicide commissar citizen1 citizen2', ['end']);
    expect(distinct(speeches(chat, 'suicide').map((speech) => speech.split(',')[0]))).toBe('commissar');
  });

  test.each([
    ['cop', 'check'],
    ['gunsmith', 'check'],
    ['goon-cop', 'check'],
    ['tracker', 'track'],
  ])("a normal %s reads his result by the lineup's roles", (role, ability) => {
    const names = `mafioso1 mafioso2 ${role} citizen1 citizen2 citizen3 citizen4 citizen5 citizen6 citizen7`;
    const game = play(normal, names, ['end', `${role} ${ability} mafioso1`, 'mafioso1 shoot citizen1', 'end']);
    expect(distinct(speeches(game, role))).toBe(`${role},mafioso1!`);
  });
});

describe('abilities', () => {
  const withRole = (role) => play(classic, NINE.replace('citizen5', role), [...accused, 'end']);

  test.each([
    ['doctor', 'heal', 'cop'],
    ['bodyguard', 'guard', 'cop'],
    ['watcher', 'watch', 'cop'],
    ['vigilante', 'kill', 'mafioso1'],
    ['jailkeeper', 'detain', 'mafioso1'],
    ['strongman', 'shoot', 'cop'],
  ])('when the cop has accused, the %s aims his %s at %s', (role, ability, expected) => {
    expect(choices(withRole(role === 'doctor' ? 'citizen5' : role), role, ability)).toBe(expected);
  });

  test('the mafia shoot the cop only once the doctor has gone', () => {
    expect(choices(nine(...accused, 'end'), 'mafioso2', 'shoot')).not.toMatch(/cop/);
    expect(choices(nine(...accused, jail('day-1', 'doctor')), 'mafioso2', 'shoot')).toBe('cop');
  });

  test('a clan follows its first pick, and the janitor cleans it', () => {
    const game = play(classic, NINE.replace('mafioso2', 'janitor'), ['mafioso1 shoot citizen3']);
    expect([choices(game, 'janitor', 'shoot'), choices(game, 'janitor', 'clean')]).toEqual(['citizen3', 'citizen3']);
  });

  test('nobody is checked twice while others are left', () => {
    expect(choices(nine('cop check doctor', 'end', 'end'), 'cop', 'check')).not.toMatch(/doctor/);
  });

  test('a town killer holds fire without evidence', () => {
    expect(choices(play(classic, NINE.replace('citizen5', 'vigilante')), 'vigilante', 'kill')).toBe('pass');
  });

  test('a limited ability without a target is used some of the time', () => {
    expect(choices(play(classic, NINE.replace('citizen5', 'veteran')), 'veteran', 'alert')).toBe('pass veteran');
  });

  test('of one action a night, the last mafioso takes the shot, and one with a mate his own', () => {
    const night = (names) => play(normal, `${names} citizen1 citizen2 citizen3 citizen4`, ['end']);
    expect(kinds(night('mafia-roleblocker'), 'mafia-roleblocker', 'shoot')).toBe('citizen');
    expect(kinds(night('mafia-roleblocker mafioso'), 'mafia-roleblocker', 'block')).toBe('citizen');
  });

  test('custom roles are played by their effects', () => {
    const custom = (faction, effect) => {
      const role = { id: 'custom', faction, abilities: [{ id: 'x', priority: 0, targets: {}, effects: [effect] }] };
      const game = play(derivePreset(classic, { roles: [role] }), NINE.replace('citizen5', 'custom'), [
        ...accused,
        'end',
      ]);
      return kinds(game, 'custom', 'x');
    };
    expect(custom('town', attack())).toBe('mafioso');
    expect(custom('town', investigate())).not.toMatch(/cop/);
    expect(custom('mafia', { type: 'protect' })).toBe('mafioso');
    expect(custom('mafia', { type: 'block' })).toBe('cop');
  });

  describe('an arsonist', () => {
    const fire = (targets, effect) => [
      { id: 'douse', priority: 0, oneOf: 'fire', targets: {}, effects: [{ type: 'tag', id: 'oil' }] },
      { id: 'ignite', priority: 70, oneOf: 'fire', targets, effects: [effect] },
    ];
    const burning = { myTag: 'oil' };

    test.each([
      ['all at once', fire('self', to({ where: burning }, [attack()])), 'arsonist pass'],
      ['one by one', fire({}, provided(burning, [attack()])), 'citizen1 pass'],
    ])('who lights his fires %s does so only where he has doused', (_, abilities, lit) => {
      const preset = derivePreset(classic, { roles: [{ id: 'arsonist', faction: 'maniac', abilities }] });
      const night = (...steps) => play(preset, NINE.replace('citizen5', 'arsonist'), steps);
      const doused = ['arsonist douse citizen1', 'end'];
      expect(choices(night(), 'arsonist', 'ignite')).toBe('pass');
      expect(choices(night(...doused, 'end'), 'arsonist', 'ignite')).toBe(lit);
      expect(choices(night(...doused, 'end'), 'arsonist', 'douse')).not.toMatch(/citizen1/);
      expect(choices(night(...doused, jail('day-1', 'citizen1')), 'arsonist', 'ignite')).toBe('pass');
    });
  });

  test('the raven curses a suspect, and the lawyer shields no stranger', () => {
    const steps = ['end', says('seer', 'seer', 'werewolf!'), 'end'].flatMap((step, index) =>
      index === 0 ? [step, step] : [step],
    );
    expect(choices(play(werewolf, 'werewolf seer raven villager1 villager2', steps), 'raven', 'curse')).toBe(
      'werewolf',
    );
    expect(choices(play(telegram, 'don lawyer commissar citizen1 citizen2'), 'lawyer', 'defend')).toBe('lawyer');
  });
});

describe('langrensha', () => {
  const names =
    'werewolf1 werewolf2 white-wolf-king seer witch knight villager1 villager2 villager3 villager4 villager5';
  const day = (...said) => play(langrensha, names, ['end', 'end', ...said, 'end'], { rules: { reveal: 'role' } });

  test('a wolf does not explode, and the white wolf king only when he is lost', () => {
    expect(choices(day(says('seer', 'seer', 'werewolf1!')), 'werewolf1', 'explode')).toBe('pass');
    expect(choices(day(says('seer', 'seer', 'werewolf1!')), 'white-wolf-king', 'explode')).toBe('pass');
    expect(choices(day(says('seer', 'seer', 'white-wolf-king!')), 'white-wolf-king', 'explode')).toBe('seer');
  });

  test('the knight duels only on good evidence', () => {
    expect(choices(day(), 'knight', 'duel')).toBe('pass');
    expect(choices(day(says('seer', 'seer', 'werewolf1!')), 'knight', 'duel')).toBe('werewolf1');
  });

  test('a role with nothing to find out claims at once, and so does one wolf', () => {
    const dawn = (...said) => play(langrensha, names, ['end', 'end', ...said]);
    expect(distinct(speeches(dawn(), 'knight'))).toBe('knight');
    expect(speeches(dawn(), 'werewolf1')).not.toContain('nothing');
    expect(
      speeches(dawn(says('werewolf1', 'witch')), 'werewolf2').filter((said) => said === 'nothing').length,
    ).toBeGreaterThan(6);
  });

  test('the knight duels one who claims his card', () => {
    const game = day(says('knight', 'knight'), says('werewolf1', 'knight'));
    expect(choices(game, 'knight', 'duel')).toBe('werewolf1');
  });

  test('the witch saves the victim', () => {
    expect(choices(play(langrensha, names, ['werewolf1 shoot seer', 'end']), 'witch', 'heal')).toBe('seer');
  });

  test('the seer stands for sheriff, and the town elects him', () => {
    const talk = ['end', 'end', says('seer', 'seer', 'villager1+')];
    expect(choices(play(langrensha, names, talk), 'seer', 'stand')).toBe('seer');
    expect(choices(play(langrensha, names, talk), 'villager2', 'stand')).toBe('pass');
    const election = play(langrensha, names, [...talk, 'seer stand seer', 'werewolf1 stand werewolf1', 'end']);
    expect([choices(election, 'villager2', 'elect'), choices(election, 'werewolf2', 'elect')]).toEqual([
      'seer',
      'werewolf1',
    ]);
  });
});

test("telegram's town confirms a verdict on its suspect, and on nobody else", () => {
  const names = 'don commissar doctor citizen1 citizen2 citizen3 citizen4';
  const ballot = (chosen) =>
    play(telegram, names, ['end', says('commissar', 'commissar', 'don!'), `citizen1 vote ${chosen}`, 'end']);
  expect([choices(ballot('don'), 'citizen2', 'confirm'), choices(ballot('doctor'), 'citizen2', 'confirm')]).toEqual([
    'yes',
    'no',
  ]);
});

test('a town that would rather wait acquits its suspect, and does not try him again', () => {
  const preset = { ...telegram, effects: [confirmVote({ stage: 'confirmation', trials: 3 })] };
  const day = (...steps) =>
    play(preset, 'don mafioso citizen1 citizen2 citizen3 citizen4', ['end', 'citizen2 vote don', 'end', ...steps]);
  expect(choices(day(), 'citizen1', 'confirm')).toBe('no');
  expect(choices(day('end'), 'citizen1', 'vote')).toBe('pass');
});

test.each([
  ['a raised hand', undefined, 'mafioso1', 'pass'],
  ['"guilty" or "no"', ['guilty', 'no'], 'guilty', 'no'],
  ['two words that both convict', ['guilty', 'innocent'], 'guilty', 'pass'],
])('a trial by %s convicts the suspect and lets another go', (_, ids, yes, no) => {
  const argument = ids && { argument: { kind: 'option', options: ids.map((id) => ({ id })) } };
  const judge = {
    id: 'judge',
    stage: 'trial',
    priority: 0,
    targets: { listed: true },
    effects: [ballot()],
    ...argument,
  };
  const preset = {
    ...classic,
    stages: [{ id: 'trial' }],
    abilities: [judge],
    effects: [confirmVote({ stage: 'trial' })],
  };
  const trialOf = (player) => play(preset, NINE, [...accused, `citizen1 vote ${player}`, 'end']);
  expect(['mafioso1', 'doctor'].map((player) => choices(trialOf(player), 'citizen2', 'judge'))).toEqual([yes, no]);
});

describe('sport', () => {
  const names = 'don mafioso1 mafioso2 sheriff citizen1 citizen2 citizen3 citizen4 citizen5 citizen6';
  const secondDay = [
    'end',
    'end',
    ...['don', 'mafioso1', 'mafioso2'].map((each) => `${each} shoot citizen6`),
    'end',
    'end',
  ];

  test('nobody is nominated in the opening round, unless somebody else has been', () => {
    expect(choices(play(sport, names, ['end']), 'citizen1', 'nominate')).toBe('pass');
    expect(choices(play(sport, names, ['end', 'don nominate citizen1']), 'citizen1', 'nominate')).not.toMatch(/pass/);
  });

  const against = (player) => intend(player, 'citizen2 citizen3 citizen4 citizen5');

  test('the suspect is nominated, once, unless his accuser spoke only when about to be jailed', () => {
    const nominee = (...steps) => choices(play(sport, names, [...secondDay, ...steps]), 'citizen1', 'nominate');
    const charge = says('sheriff', 'sheriff', 'don!');
    expect(nominee(charge)).toBe('don');
    expect(nominee(charge, 'sheriff nominate don')).toBe('pass');
    expect(nominee(...against('sheriff'), charge)).toBe('sheriff');
  });

  test('the mafia answer the sheriff with a false one', () => {
    const game = play(sport, names, [...secondDay, says('sheriff', 'sheriff', 'citizen1+')]);
    for (const speech of speeches(game, 'don')) expect(speech).toMatch(/^sheriff,\w+[!+]$/);
  });

  const shot = (victim) => ['don', 'mafioso1', 'mafioso2'].map((each) => `${each} shoot ${victim}`);
  const bereaved = ['end', 'end', 'sheriff check citizen1', ...shot('sheriff'), 'end'];

  test('a sheriff who is shot tells all in his last words, and the mafia leave him unanswered', () => {
    expect(distinct(speeches(play(sport, names, bereaved), 'sheriff'))).toBe('sheriff,citizen1+');
    const game = play(sport, names, [...bereaved, says('sheriff', 'sheriff', 'citizen1+'), 'end']);
    expect(speeches(game, 'don').filter((said) => said === 'nothing').length).toBeGreaterThan(6);
  });

  test('of two sheriffs, the town believes the one who was shot', () => {
    const talk = [says('sheriff', 'sheriff', 'citizen1+'), 'end', says('don', 'sheriff', 'citizen2!')];
    expect(choices(play(sport, names, [...bereaved, ...talk]), 'citizen3', 'nominate')).toBe('don');
  });

  test('a mafioso whom the town would jail poses as the sheriff, and gains nothing by it', () => {
    const cornered = play(sport, names, [...secondDay, ...against('don')]);
    for (const [speech] of seated(cornered, 'don', 'speak')) {
      expect(speech.claims[0].role).toBe('sheriff');
      expect(choices(applyCommand(cornered, speech), 'citizen1', 'nominate')).toBe('don');
    }
  });

  test('a false sheriff who is jailed has no result for the night that he will not see', () => {
    const posed = [...secondDay, says('don', 'sheriff', 'citizen1+'), 'citizen1 nominate don', 'end'];
    expect(distinct(speeches(play(sport, names, posed), 'don'))).toBe('nothing');
  });

  test('the mafia, who pick blind and share no seed, name one victim', () => {
    const game = play(sport, names, ['end', 'end']);
    const shots = ['don', 'mafioso1', 'mafioso2'].map((player) => choices(game, player, 'shoot'));
    expect(distinct(shots)).toMatch(/^(citizen\d|sheriff)$/);
  });
});

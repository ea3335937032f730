// Each preset's own words.
import type { VoiceId } from '../../model/ruleset';
import { capital, type Voice, type Wording } from '../../model/words';
import { DEEDS } from './deeds';

const of =
  (predicate: string): Wording<string> =>
  (player, w) =>
    `${w.player(player)} ${predicate}.`;

/** The words for what a vote does. `does` has `{}` for those chosen. */
function voting(jail: string, jailed: string, does: string, dead = 'was killed') {
  return {
    jail,
    jailed,
    sentence: (chosen, w) => `${capital(w.voice.town)} ${does.replace('{}', () => w.players(chosen))}.`,
    left: { dead: of(dead), jailed: of(`was ${jailed}`), removed: of('was removed from the game') },
  } satisfies Partial<Voice>;
}

const classic: Voice = {
  town: 'the town',
  morning: 'Morning comes',
  ...voting('jail', 'jailed', 'sends {} to jail'),
  silenced: (player, w) =>
    `${w.player(player)} ${w.silencer() === 'coma' ? 'is in a coma, and ' : ''}cannot vote today.`,
  deeds: DEEDS,
};

const spendsTheNight = '{spend|spent} the night with {}';

const santa: Voice = {
  ...classic,
  morning: 'The morning report',
  silenced: (player, w) =>
    w.silencer() === 'freeze' ? `Santa froze ${w.player(player)}, who cannot vote today.` : classic.silenced(player, w),
  deeds: { ...DEEDS, block: '{distract|distracted} {}' },
};

const igudin: Voice = {
  ...classic,
  morning: 'The morning paper',
  ...voting('jail', 'jailed', 'puts {} behind bars'),
  deeds: { ...DEEDS, block: spendsTheNight },
};

const sport: Voice = {
  ...classic,
  morning: 'It is morning in the town',
  ...voting('vote out', 'voted out', 'votes {} out', 'was shot'),
};

const werewolf: Voice = {
  ...classic,
  town: 'the village',
  morning: 'The village wakes',
  ...voting('banish', 'banished', 'banishes {}'),
  deeds: {
    ...DEEDS,
    shoot: '{hunt|hunted} {}',
    settle: '{pick|picked} {} from the tied',
    kill: '{shoot at|shot at} {}',
    check: '{divine|divined} {}',
    heal: '{give|gave} the healing potion to {}',
  },
};

const normal: Voice = { ...classic, morning: 'Day breaks', ...voting('eliminate', 'eliminated', 'eliminates {}') };

const telegram: Voice = {
  ...classic,
  morning: 'The town wakes',
  ...voting('hang', 'hanged', 'hangs {}'),
  deeds: { ...DEEDS, block: spendsTheNight },
};

const langrensha: Voice = { ...werewolf, morning: 'Dawn breaks', ...voting('exile', 'exiled', 'exiles {}') };

const aiwolf: Voice = { ...werewolf, ...voting('execute', 'executed', 'executes {}', 'was found dead') };

export const VOICES: Record<VoiceId, Voice> = {
  classic,
  santa,
  igudin,
  sport,
  werewolf,
  normal,
  telegram,
  langrensha,
  aiwolf,
};

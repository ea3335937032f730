import { classic, igudin, santa } from 'mafia-engine/presets';
import { close, start } from '../support/table';

export const santaTown = (rules = {}) =>
  start(santa, 'Cat:courtesan Rudy:rudolph Doc:doctor Nick:santa Cleo:clone', 6, rules);
export const nuance7 = () => close(santaTown(), 'Cat block Rudy', 'Rudy block Doc', 'Doc heal Cat', 'Nick shoot Cat');
export const night = (players: string, ...actions: string[]) =>
  close(start(classic, `${players} Max:mafioso`, 5), ...actions);
export const igudinNight = (players: string) => start(igudin, `${players} Max:mafioso`, 5, { firstPhase: 'night' });

import * as engine from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import night from './night.cjs';

night(engine, presets);

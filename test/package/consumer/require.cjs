const night = require('./night.cjs');

night(require('mafia-engine'), require('mafia-engine/presets'));

import type { Lineup } from 'mafia-engine';
import { type Progress, simulate, type Simulation } from 'mafia-engine/simulation';
import { type PresetId, PRESETS } from '../state/presets';

export interface Job {
  readonly preset: PresetId;
  readonly lineup: Lineup;
  readonly games: number;
}

export type Reply = ({ readonly type: 'progress' } & Progress) | { readonly type: 'done'; readonly odds: Simulation };

const reply = (message: Reply) => postMessage(message);

addEventListener('message', ({ data: { preset, lineup, games } }: MessageEvent<Job>) => {
  const onProgress = (progress: Progress) => reply({ type: 'progress', ...progress });
  reply({ type: 'done', odds: simulate({ preset: PRESETS[preset], lineup, games, seed: 'playground', onProgress }) });
});

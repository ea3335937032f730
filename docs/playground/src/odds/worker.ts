import { type Progress, simulate, type SimulateOptions, type Simulation } from 'mafia-engine/simulation';

export type Job = Pick<SimulateOptions, 'preset' | 'lineup' | 'draw' | 'spares' | 'players' | 'games'>;

export type Reply = ({ readonly type: 'progress' } & Progress) | { readonly type: 'done'; readonly odds: Simulation };

const reply = (message: Reply) => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  const onProgress = (progress: Progress) => reply({ type: 'progress', ...progress });
  reply({ type: 'done', odds: simulate({ ...data, seed: 'playground', onProgress }) });
});

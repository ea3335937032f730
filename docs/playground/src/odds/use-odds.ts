import { useEffect, useState } from 'react';
import type { Job, Reply } from './worker';

type State = Reply | { readonly type: 'failed' };

/** Runs a simulation in a worker. A new job, or leaving the page, stops the one before. */
export function useOdds(job: Job): State {
  const [latest, setLatest] = useState<{ job: Job; state: State }>();
  useEffect(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => setLatest({ job, state: data });
    worker.onerror = () => setLatest({ job, state: { type: 'failed' } });
    worker.postMessage(job);
    return () => worker.terminate();
  }, [job]);
  return latest?.job === job ? latest.state : { type: 'progress', done: 0, total: job.games };
}

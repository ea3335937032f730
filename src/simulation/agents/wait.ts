import type { Signal } from './agent';

declare const AbortController: new () => { readonly signal: Signal; abort(reason: unknown): void };

export const newController = () => new AbortController();

/** What a wait comes to when a signal ends it. */
export const ABORTED = Symbol('aborted');

/** A task's result, unless one of the signals comes first. The task is given a signal that follows them all. */
export async function unlessAborted<Result>(
  signals: readonly Signal[],
  task: (signal: Signal) => Result | PromiseLike<Result>,
): Promise<Result | typeof ABORTED> {
  if (signals.some(({ aborted }) => aborted)) return ABORTED;
  const controller = newController();
  const abort = (): void => controller.abort(signals.find(({ aborted }) => aborted)?.reason);
  const ended = new Promise<typeof ABORTED>((resolve) => {
    controller.signal.addEventListener('abort', () => resolve(ABORTED));
  });
  for (const signal of signals) signal.addEventListener('abort', abort);
  try {
    return await Promise.race([ended, task(controller.signal)]);
  } finally {
    for (const signal of signals) signal.removeEventListener('abort', abort);
  }
}

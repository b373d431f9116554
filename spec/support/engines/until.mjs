import { setTimeout } from 'node:timers/promises';

/** Waits for something that sends no word when it is ready. */
export async function until(what, isReady) {
  const deadline = Date.now() + 30_000;
  while (!(await isReady())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await setTimeout(20);
  }
}

/** Ctrl-C reaches a program twice, from the terminal and from start.ts, so only the first signal counts. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

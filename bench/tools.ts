// What is meant to stay on in production, and can be switched on and off in a running server.
export interface Running {
  stop(): void;
}

export const tools = {
  // The control: what it seems to cost is the error of the method.
  nothing: async () => ({ stop(): void {} }),

  'tracer armed': async () =>
    (await import('throughline/debug')).startTracer({
      when: ({ id }) => id === 'chosen',
      token: 'a-long-secret-token',
    }),

  watchdog: async () => (await import('throughline/loop')).watchLoop({ onBlock() {} }),
} satisfies Record<string, () => Promise<Running>>;

export type Tool = keyof typeof tools;

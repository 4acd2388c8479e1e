// Next also builds instrumentation.ts for its Edge runtime, which has no Node server to hook.

export function register(): void {}

export function onRequestError(): void {}

export async function register() {
  if (process.env.NEXT_RUNTIME !== 'nodejs') return;
  if (process.env.VARIANT === 'throughline') (await import('throughline/next')).register();
  if (process.env.VARIANT === 'by hand') (await import('./by-hand.js')).patchByHand();
}

export const NO_HOOKS_IN_BUN =
  'Bun has no usable async hooks, so the tracer records nothing there. Contexts and logs work. For a tree, run the program on Node or Deno.';

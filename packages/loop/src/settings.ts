/** The options that reach the worker. */
export interface Settings {
  readonly threshold: number;
  /** Which blocks are written to stderr while they last. */
  readonly ongoing: 'all' | 'requests';
}

const MAX_MEMBERS = 32;
// A value is printable ASCII without "," and "=".
const MEMBER = /^([a-z0-9][a-z0-9_*/@-]{0,255})=[ -+\--<>-~]{1,256}$/;

/** The vendors' entries in a trace, newest first. It has the shape of OpenTelemetry's, so samplers can use it. */
export interface TraceState {
  get(key: string): string | undefined;
  set(key: string, value: string): TraceState;
  unset(key: string): TraceState;
  serialize(): string;
}

function createTraceState(members: readonly string[]): TraceState {
  const without = (key: string): string[] => members.filter((member) => !member.startsWith(`${key}=`));
  return {
    get: (key) => members.find((member) => member.startsWith(`${key}=`))?.slice(key.length + 1),
    set(key, value) {
      const member = `${key}=${value}`;
      return createTraceState(
        MEMBER.test(member) ? [member, ...without(key)].slice(0, MAX_MEMBERS) : members,
      );
    },
    unset: (key) => createTraceState(without(key)),
    serialize: () => members.join(','),
  };
}

/** One bad member, or one too many, drops the whole header. Of two with one key, the first stays. */
export function parseTracestate(header: string): TraceState | undefined {
  const members = new Map<string, string>();
  let count = 0;
  for (const part of header.split(',')) {
    const member = part.trim();
    if (member === '') continue;
    const key = MEMBER.exec(member)?.[1];
    if (key === undefined || ++count > MAX_MEMBERS) return undefined;
    if (!members.has(key)) members.set(key, member);
  }
  return count === 0 ? undefined : createTraceState([...members.values()]);
}

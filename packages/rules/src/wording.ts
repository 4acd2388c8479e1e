/** What a finding says. */
export interface Wording {
  readonly message: string;
  readonly fix: string;
}

/** Who a wording is about. */
export interface Subject {
  /** `request`, `job` or `program`. */
  readonly kind: string;
  readonly id: string;
}

/** "request 42", for the middle of a sentence. */
export function mention({ kind, id }: Subject): string {
  return `${kind} ${id}`;
}

/** "Request 42", for the start of one. */
export function mentionFirst(subject: Subject): string {
  const text = mention(subject);
  return text[0]!.toUpperCase() + text.slice(1);
}

export function request(id: string): Subject {
  return { kind: 'request', id };
}

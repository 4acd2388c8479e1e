import { types } from 'node:util';
import type { AttributeValue, Span } from '@opentelemetry/api';
import { keysFlagged, readValue, reportOnce, type Scope } from '@throughline/core/internal';

function isPrimitive(value: unknown): value is string | number | boolean {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

/** The SDK drops any other kind of value in silence. */
function toAttributeValue(value: unknown): AttributeValue {
  if (isPrimitive(value)) return value;
  if (typeof value === 'bigint') return String(value);
  if (types.isDate(value)) return value.toISOString();
  if (Array.isArray(value) && value.every((item) => isPrimitive(item) && typeof item === typeof value[0]))
    return [...value];
  return JSON.stringify(value);
}

export function addId(span: Span, { id }: Scope): void {
  span.setAttribute('request_id', id);
}

/** Adds the id and the keys flagged `span`, as they are now. */
export function addKeys(span: Span, scope: Scope): void {
  addId(span, scope);
  for (const key of keysFlagged('span')) {
    const { name } = key;
    const value = readValue(scope, key);
    try {
      if (value !== undefined && value !== null) span.setAttribute(name, toAttributeValue(value));
    } catch (error) {
      reportOnce(
        `The key ${JSON.stringify(name)} was left off a span. Give it a value that JSON can hold.`,
        error,
      );
    }
  }
}

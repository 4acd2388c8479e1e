import { types } from 'node:util';
import type { AttributeValue, Span } from '@opentelemetry/api';
import { keysFlagged, reportOnce, type Scope } from '@throughline/core/internal';

function isPrimitive(value: unknown): value is string | number | boolean {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

/** The SDK drops any other kind of value in silence. */
function attributeOf(value: unknown): AttributeValue {
  if (isPrimitive(value)) return value;
  if (typeof value === 'bigint') return String(value);
  if (types.isDate(value)) return value.toISOString();
  if (Array.isArray(value) && value.every((item) => isPrimitive(item) && typeof item === typeof value[0]))
    return [...value];
  return JSON.stringify(value);
}

/** Adds the id and the keys flagged `span`, as they are now. */
export function addKeys(span: Span, { id, values }: Scope): void {
  span.setAttribute('request_id', id);
  for (const { name, index } of keysFlagged('span')) {
    const value = values[index];
    try {
      if (value !== undefined && value !== null) span.setAttribute(name, attributeOf(value));
    } catch (error) {
      reportOnce(
        `The key ${JSON.stringify(name)} was left off a span. Give it a value that JSON can hold.`,
        error,
      );
    }
  }
}

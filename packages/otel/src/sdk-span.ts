import type { Attributes, Span } from '@opentelemetry/api';

/** The SDK's spans show these; the API's type does not. Another SDK's may lack any of them. */
export interface SdkSpan extends Span {
  readonly name?: string;
  readonly kind?: number;
  readonly attributes?: Attributes;
  readonly instrumentationScope?: { readonly name: string };
}

// Load it before the application, with SENTRY_DSN set: node --import tsx --import ./sentry-init.ts sentry.ts
import * as Sentry from '@sentry/node';
import { logFields } from 'throughline/logger';

Sentry.init({ tracesSampleRate: 1 });
Sentry.addEventProcessor((event) => ({
  ...event,
  tags: { ...(logFields() as typeof event.tags), ...event.tags },
}));

import type { Evidence } from './evidence';
import type { Finding } from './finding';

export function healed({ healings }: Pick<Evidence, 'healings'>): Finding[] {
  return healings.map(({ file, line, request, middleware, count }) => ({
    rule: 'healed',
    file,
    line,
    requests: [request],
    count,
    message: `The middleware ${middleware} passed request ${request} on outside its context, which was then restored.`,
    fix: 'Later middleware is safe. To keep the context inside this one too, wrap its callback in bind().',
    note: true,
  }));
}

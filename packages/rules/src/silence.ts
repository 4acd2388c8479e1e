import { RULES, type Finding, type Silenced } from './finding';

// throughline-ignore RULE: REASON, in any letter case, and with whatever people put between the parts.
const COMMENT =
  /(?:\/\/|\/\*|^\s*\*)[\s/*@]*throughline[\s:_-]*(?:ignore|disable)(?:[\s_-]*(next[\s_-]*)?line)?(.*?)(?:\*\/|$)/i;
const RULE = `(?:${[...RULES, 'healed'].join('|')})\\b`;
const RULES_AND_REASON = new RegExp(
  `^\\W*((?:${RULE}(?:\\s*,\\s*${RULE})*)?)[^\\p{L}\\p{N}]*(.*?)\\s*$`,
  'iu',
);

/** The text after the keyword of each comment that covers a line: its own, and one that stands alone above it. */
function commentsFor(own: string, above: string): string[] {
  const onLine = COMMENT.exec(own);
  const before =
    /^\s*\{?\s*(?:\/[/*]|\*)/.test(above) || COMMENT.exec(above)?.[1] ? COMMENT.exec(above) : null;
  return [onLine?.[1] ? null : onLine, before].flatMap((match) => (match === null ? [] : [match[2]!]));
}

/** The finding, silenced if a comment says so. A comment that tries to and fails gets a note that says why. */
export function applySilence(finding: Finding, own: string, above: string): Array<Finding | Silenced> {
  const comments = commentsFor(own, above).map((text) => {
    const [, rules = '', reason = ''] = RULES_AND_REASON.exec(text) ?? [];
    return { rules: rules.toLowerCase(), reason };
  });
  const matching = comments.find(({ rules }) => rules.includes(finding.rule));
  if (matching?.reason) return [{ ...finding, reason: matching.reason }];
  if (matching === undefined && comments.every(({ rules }) => rules !== '')) return [finding];
  const { file, line, source, rule } = finding;
  const message = `This comment silences nothing: it ${matching ? 'gives no reason' : 'names no rule'}.`;
  const fix = `Write: // throughline-ignore ${rule}: why this is safe`;
  return [finding, { rule: 'silence', file, line, source, requests: [], count: 1, message, fix, note: true }];
}

import { RULES, type Finding, type Silenced } from './finding';

// throughline-ignore RULE: REASON, in any letter case, and with whatever people put between the parts.
const COMMENT =
  /(?:\/\/|\/\*|^\s*\*)[\s/*@]*throughline[\s:_-]*ignore(?:[\s_-]*(next[\s_-]*)?line)?(.*?)(?:\*\/|$)/i;
const RULE_AND_REASON = /^\W*([a-z]*)[^\p{L}\p{N}]*(.*?)\s*$/iu;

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
    const [, rule = '', reason = ''] = RULE_AND_REASON.exec(text) ?? [];
    return { rule: rule.toLowerCase(), reason };
  });
  const names = new Set<string>([...RULES, 'healed']);
  const matching = comments.find(({ rule }) => rule === finding.rule);
  if (matching?.reason) return [{ ...finding, reason: matching.reason }];
  if (matching === undefined && comments.every(({ rule }) => names.has(rule))) return [finding];
  const { file, line, source, rule } = finding;
  const message = `This comment silences nothing: it ${matching ? 'gives no reason' : 'names no rule'}.`;
  const fix = `Write: // throughline-ignore ${rule}: why this is safe`;
  return [finding, { rule: 'silence', file, line, source, requests: [], count: 1, message, fix, note: true }];
}

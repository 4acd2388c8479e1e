// SARIF 2.1.0, which code scanning services read.
import { createHash } from 'node:crypto';
import { RULE_SUMMARIES, type Finding } from '@throughline/rules';
import { buildIdentity, toRelativePath } from './baseline';
import type { Standing, Verdict } from './verdict';

export interface SarifOptions {
  /** The repository's folder. */
  readonly root: string;
  readonly toolVersion: string;
  readonly commandSucceeded: boolean;
}

const LEVELS: Readonly<Record<Standing, string>> = {
  failing: 'error',
  allowed: 'warning',
  known: 'warning',
  note: 'note',
};

/** In a message, braces mark a placeholder and `[text](target)` is a link. */
function toMessage(text: string): object {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/\[([^[\]]*)\]\(/g, '\\[$1\\](') };
}

function toLocation(root: string, { file, line }: { file: string; line: number }): object {
  const uri = toRelativePath(root, file).split('/').map(encodeURIComponent).join('/');
  const region = line > 0 ? { startLine: line } : undefined;
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } };
}

function listRelatedLocations(root: string, { related = [], caller }: Finding): object[] {
  const called = caller === undefined ? [] : [{ ...caller, label: `Called by ${caller.name}`.trim() }];
  return [...related, ...called]
    .filter(({ file }) => file !== '' && !file.startsWith('node:'))
    .map((place, index) => ({ id: index + 1, ...toLocation(root, place), message: toMessage(place.label) }));
}

/** A fingerprint survives what a baseline's entry does. Equal lines of one file are numbered. */
function createFingerprinter(root: string): (finding: Finding) => string {
  const counts = new Map<string, number>();
  return ({ rule, file, source = '' }) => {
    const identity = buildIdentity({ rule, file: toRelativePath(root, file), source });
    counts.set(identity, (counts.get(identity) ?? 0) + 1);
    return `${createHash('sha256').update(identity).digest('hex').slice(0, 32)}:${counts.get(identity)}`;
  };
}

export function formatSarif(
  { judged, gone, gaps }: Verdict,
  { root, toolVersion, commandSucceeded }: SarifOptions,
): string {
  const rules = Object.entries(RULE_SUMMARIES).map(([id, text]) => ({ id, shortDescription: { text } }));
  const noteRules = new Set(
    judged.map(({ finding }) => finding.rule).filter((id) => !(id in RULE_SUMMARIES)),
  );
  const fingerprint = createFingerprinter(root);
  const results = judged.map(({ finding, standing }) => ({
    ruleId: finding.rule,
    level: LEVELS[standing],
    message: toMessage(`${finding.message} Fix: ${finding.fix}`),
    locations: finding.file === '' ? [] : [toLocation(root, finding)],
    relatedLocations: listRelatedLocations(root, finding),
    partialFingerprints: { 'throughline/v1': fingerprint(finding) },
    occurrenceCount: finding.count,
    baselineState: gone && (standing === 'known' ? 'unchanged' : 'new'),
  }));
  const run = {
    tool: {
      driver: {
        name: 'Throughline',
        version: toolVersion,
        rules: [...rules, ...Array.from(noteRules, (id) => ({ id }))],
      },
    },
    invocations: [
      {
        executionSuccessful: commandSucceeded && gaps.length === 0,
        toolExecutionNotifications: gaps.map((gap) => ({ level: 'error', message: toMessage(gap) })),
      },
    ],
    results,
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}

import type { VNode } from 'preact';
import type { SavedFinding } from '@throughline/tracer/model';
import { counted } from './format';
import { LocationText } from './source-line';

interface UnplacedFindingsProps {
  readonly findings: readonly SavedFinding[];
  readonly cwd: string | undefined;
}

/** The findings of `throughline check` that are not known to apply to any request in the page. */
export function UnplacedFindings({ findings, cwd }: UnplacedFindingsProps): VNode {
  return (
    <details class="unplaced" open>
      <summary>{counted(findings.length, 'finding')} from the check, not tied to any request here</summary>
      <ul class="findings" aria-label="Findings without a request" tabIndex={0}>
        {findings.map((finding) => (
          <li>
            <p>
              <b class="finding">{finding.rule}</b> <LocationText location={finding} cwd={cwd} />{' '}
              <code>{finding.source}</code>
            </p>
            <p>{finding.message}</p>
            <p>
              <b>Fix:</b> {finding.fix}
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}

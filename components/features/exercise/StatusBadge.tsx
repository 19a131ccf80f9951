import type { JSX } from 'preact';
import type { Status } from '../../src/state/progressRecord.ts';
import { statusNames } from '../../src/words/exercises/frame.ts';

const tones = { untouched: 'muted', begun: 'current', wrong: 'attention', helped: 'holds', right: 'holds' };

export function StatusBadge({ status }: { status: Status }): JSX.Element {
  return (
    <span class="status-badge" data-status={status} data-tone={tones[status]}>
      {statusNames[status]}
    </span>
  );
}

import type { JSX } from 'preact';
import { statusNames } from '../../../src/core/exercise/words.ts';
import type { Status } from '../../../src/features/exercises/progressRecord.ts';

const tones = {
  untouched: 'muted',
  begun: 'current',
  wrong: 'attention',
  helped: 'holds',
  right: 'holds',
  earlier: 'muted',
};

export function StatusBadge({ status }: { status: Status }): JSX.Element {
  return (
    <span class="status-badge" data-status={status} data-tone={tones[status]}>
      {statusNames[status]}
    </span>
  );
}

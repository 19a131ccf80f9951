import type { JSX } from 'preact';
import { partMissing } from '../../../../src/features/notebook/words/files.ts';
import { Printed } from '../Printed.tsx';

/** Stands in for Markdown or a picture while the script that draws it is on its way, or if that has `failed` to come. */
export function AsText({ text, failed }: { text: string; failed?: boolean }): JSX.Element {
  return (
    <div class="as-text not-content" data-pending={failed ? undefined : ''}>
      <Printed text={text.replace(/\(data:[^)]*\)/g, '')} />
      {failed && <p class="hint">{partMissing}</p>}
    </div>
  );
}

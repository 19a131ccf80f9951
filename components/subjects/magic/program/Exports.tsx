import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Method } from '../../../../src/subjects/magic/math/methods.ts';
import type { Format } from '../../../../src/subjects/magic/notation/exportSquare.ts';
import type { ExportRequest } from '../../../../src/subjects/magic/workers/magicExport.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { JobStatus } from '../../../kit/jobs/JobStatus.tsx';
import { useJob } from '../../../kit/jobs/useJob.ts';
import { copyText } from '../../../kit/share/copyText.ts';
import { download } from '../../../kit/storage/download.ts';

const actions = { copy: 'Copy', download: 'Download' };

type Action = keyof typeof actions;

const formats: [Format, string][] = [
  ['csv', 'CSV'],
  ['tex', 'TeX'],
];

const spawn = (): Worker =>
  new Worker(new URL('../../../../src/subjects/magic/workers/magicExport.ts', import.meta.url), { type: 'module' });

function save(file: Blob, name: string): string {
  download(name, file.type, file);
  return `Downloaded as ${name}.`;
}

async function copy(file: Blob): Promise<string> {
  const copied = await file.text().then(copyText, () => false);
  return copied ? 'Copied.' : 'The browser would not let this page copy. Download the square instead.';
}

/** Buttons that copy or download a square. The text is written in a worker: at the largest order it has 32 MB. */
export function Exports({ order, method }: { order: number; method: Method }): JSX.Element {
  const job = useJob<ExportRequest, number, Blob>(spawn);
  const [wish, setWish] = useState({ action: 'copy' as Action, name: '' });
  const [message, setMessage] = useState('');
  const { state } = job;

  useEffect(() => {
    if (state.status !== 'done') return;
    if (wish.action === 'download') setMessage(save(state.result, wish.name));
    else copy(state.result).then(setMessage);
  }, [state]);
  useEffect(() => setMessage(''), [order, method]);

  function start(action: Action, format: Format): void {
    setWish({ action, name: `magic-${order}${method === 'matlab' ? '-matlab' : ''}.${format}` });
    setMessage('');
    job.start({ order, method, format });
  }

  return (
    <div class="exports">
      <div class="buttons">
        {(Object.keys(actions) as Action[]).flatMap((action) =>
          formats.map(([format, name]) => (
            <Button key={action + name} onPress={() => start(action, format)}>
              {actions[action]} {name}
            </Button>
          )),
        )}
      </div>
      <JobStatus job={job} describe={(fraction) => ({ text: 'Writing out the square…', fraction })} />
      <p class="hint" aria-live="polite">
        {message}
      </p>
    </div>
  );
}

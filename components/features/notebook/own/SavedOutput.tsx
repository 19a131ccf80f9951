import type { JSX } from 'preact';
import * as v from 'valibot';
import { pictureSchema } from '../../../../src/core/picture/schema.ts';
import type { JupyterOutput } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { pictureType } from '../../../../src/features/notebook/ipynb/toJupyter.ts';
import { CellPicture } from '../CellPicture.tsx';
import { Printed } from '../Printed.tsx';
import { imageIn, markdownToHtml } from './markdownToHtml.ts';
import { RichText } from './RichText.tsx';

// biome-ignore lint/suspicious/noControlCharactersInRegex: Jupyter's kernels colour their text with these codes
const uncoloured = (text: string): string => text.replace(/\u001b\[[\d;]*m/g, '');

/** An output in Jupyter's form, from storage or a file, in the richest of its forms that is safe to show. */
export function SavedOutput({ output }: { output: JupyterOutput }): JSX.Element {
  if (output.output_type === 'stream') {
    return <Printed text={uncoloured(output.text)} tone={output.name === 'stderr' ? 'attention' : undefined} />;
  }
  if (output.output_type === 'error') {
    return (
      <Printed text={uncoloured(output.traceback.join('\n') || `${output.ename}: ${output.evalue}`)} tone="conflict" />
    );
  }
  const textOf = (type: string): string => [output.data[type]].flat().join('');
  const picture = v.safeParse(pictureSchema, output.data[pictureType]);
  if (picture.success) return <CellPicture picture={picture.output} />;
  const image = imageIn(output.data);
  if (image) return <img src={image} alt={textOf('text/plain') || 'Output'} />;
  const markdown = textOf('text/markdown') || textOf('text/latex');
  const html = textOf('text/html') || (markdown && markdownToHtml(markdown));
  return html ? <RichText html={html} /> : <Printed text={uncoloured(textOf('text/plain'))} />;
}

import type { JSX } from 'preact';
import { type JupyterOutput, textIn } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { controlIn, pictureIn } from '../../../../src/features/notebook/ipynb/toJupyter.ts';
import { imageIn } from '../../richText/imageIn.ts';
import { Printed } from '../Printed.tsx';
import { NearPicture } from './NearPicture.tsx';
import { RichText } from './RichText.tsx';

// biome-ignore lint/suspicious/noControlCharactersInRegex: Jupyter's kernels colour their text with these codes
const uncoloured = (text: string): string => text.replace(/\u001b\[[\d;]*m/g, '');

type Props = { output: JupyterOutput; definitions: string[] };

/** An output in Jupyter's form, from storage or a file, in the richest of its forms that is safe to show. */
export function SavedOutput({ output, definitions }: Props): JSX.Element | null {
  if (output.output_type === 'stream') {
    return <Printed text={uncoloured(output.text)} tone={output.name === 'stderr' ? 'attention' : undefined} />;
  }
  if (output.output_type === 'error') {
    return (
      <Printed text={uncoloured(output.traceback.join('\n') || `${output.ename}: ${output.evalue}`)} tone="conflict" />
    );
  }
  // The cell's controls stand above its outputs.
  if (controlIn(output)) return null;
  const { data } = output;
  const textOf = (type: string): string => textIn(data, type);
  const picture = pictureIn(output);
  if (picture) return <NearPicture picture={picture} />;
  const image = imageIn(data);
  if (image) return <img src={image} alt={textOf('text/plain') || 'Output'} />;
  const json =
    'application/json' in data
      ? 'application/json'
      : !textOf('text/plain') && Object.keys(data).find((type) => type.endsWith('json'));
  const plain = json ? JSON.stringify(data[json], null, 2) : uncoloured(textOf('text/plain'));
  const source = textOf('text/html') || textOf('text/markdown') || textOf('text/latex');
  if (!source) return <Printed text={plain} />;
  return <RichText source={source} isHtml={Boolean(textOf('text/html'))} definitions={definitions} otherwise={plain} />;
}

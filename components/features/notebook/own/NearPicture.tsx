import type { JSX } from 'preact';
import type { Picture } from '../../../../src/core/picture/picture.ts';
import { plainText } from '../../../../src/features/notebook/ipynb/toJupyter.ts';
import { AsText } from './AsText.tsx';
import { NearView } from './NearView.tsx';
import { pictures, usePart } from './parts.ts';

/** Below this many characters of data a picture is as cheap to draw as to put off. */
const light = 400;

/** One cell may show fifty large boards. A player is always drawn, so that it keeps its step. */
export function NearPicture({ picture }: { picture: Picture }): JSX.Element {
  const { value, failed } = usePart(pictures);
  if (!value) return <AsText text={plainText(picture)} failed={failed} />;
  const { CellPicture } = value;
  if (picture.drawing === 'steps' || JSON.stringify(picture).length < light) return <CellPicture picture={picture} />;
  return (
    <NearView height={600} standIn={<pre>{plainText(picture)}</pre>}>
      {() => <CellPicture picture={picture} />}
    </NearView>
  );
}

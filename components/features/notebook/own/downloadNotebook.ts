import { writeIpynb } from '../../../src/notebook/ipynb/file.ts';
import { type Notebook, titleOf } from '../../../src/notebook/ipynb/notebook.ts';
import { untitled } from '../../../src/words/notebook/files.ts';
import { download } from '../../state/download.ts';

export function downloadNotebook(notebook: Notebook): void {
  download(`${titleOf(notebook) || untitled}.ipynb`, 'application/x-ipynb+json', writeIpynb(notebook));
}

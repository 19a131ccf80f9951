import { writeIpynb } from '../../../../src/features/notebook/ipynb/file.ts';
import { type Notebook, titleOf } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { untitled } from '../../../../src/features/notebook/words/files.ts';
import { download } from '../../../kit/storage/download.ts';

export function downloadNotebook(notebook: Notebook): void {
  download(`${titleOf(notebook) || untitled}.ipynb`, 'application/x-ipynb+json', writeIpynb(notebook));
}

// This folder is the features' way to components/subjects. It is several files, since a page fetches a file whole, and
// every chapter needs the drawings but not the players or the desks.
import type { Drawings } from '../../kit/board/drawing.ts';

const found = import.meta.glob<Drawings>('../../subjects/*/drawings.tsx', { eager: true, import: 'drawings' });

export const subjectDrawings: Drawings = Object.assign({}, ...Object.values(found));

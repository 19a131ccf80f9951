export { MendTheSquare as CoverFigure } from '../../subjects/magic/MendTheSquare.tsx';

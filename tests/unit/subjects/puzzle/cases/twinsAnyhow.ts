export { candidates, slips } from './twinTiles.ts';

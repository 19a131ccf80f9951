import { excerpt } from '../../../core/notation/reading.ts';
import type { Direction } from '../math/slide.ts';

/** A slide, named by the tile that moves, by the way that the blank goes, or by both. */
export type Move = { tile?: number; direction?: Direction };

export type MovesProblem = { kind: 'notMove'; text: string } | { kind: 'mixed' };

export type MovesReading = { ok: true; value: Move[] } | { ok: false; problem: MovesProblem };

const arrows: Record<string, string> = { '↑': 'U', '↓': 'D', '←': 'L', '→': 'R' };

function lettersOnly(text: string): string {
  return text
    .replace(/\(([UDLR ,]+)\) ?\^? ?([2-9])/g, (_, word: string, times) => word.repeat(Number(times)))
    .replace(/([UDLR])\^?([2-9])(?!\d)/g, (_, letter: string, times) => letter.repeat(Number(times)));
}

/**
 * Reads slides as letters (LURD, L²U), words, arrows or tile numbers. Below ten, tile numbers may run together.
 * With several blanks every slide names its tile, and may add a letter, as in 12U.
 */
export function readMoves(text: string, highestTile: number, blanks = 1): MovesReading {
  const plain = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/(?<=\d) ?(?:→|->) ?(?=\d)/g, ' ')
    .replace(/^\s*(?:YES\b|(?:MOVES|SLIDES|TILES) ?[:=])|\b\d+ (?:MOVES|SLIDES)\b|\b(?:THEN|AND)\b/g, ' ')
    .replace(/\b(?:UP|DOWN|LEFT|RIGHT)\b/g, (word) => word[0])
    .replace(/[↑↓←→]/g, (arrow) => arrows[arrow]);
  const spelt = blanks === 1 && !/^\W*\d/.test(plain) ? lettersOnly(plain) : plain;
  const moves: Move[] = [];
  for (const word of spelt.match(/[^\s,;:.!()[\]"'>\-–—]+/g) ?? []) {
    const [, tile, letter] = word.match(/^(\d+)([UDLR])?$/) ?? [];
    const direction = letter as Direction | undefined;
    if (/^[UDLR]+$/.test(word)) moves.push(...Array.from(word, (one) => ({ direction: one as Direction })));
    else if (!tile) return { ok: false, problem: { kind: 'notMove', text: excerpt(word) } };
    else if (highestTile < 10 && !direction) moves.push(...Array.from(tile, (digit) => ({ tile: Number(digit) })));
    else moves.push({ tile: Number(tile), direction });
  }
  // "2U" might be two steps up, and "5 down" might be the tile's direction or the blank's.
  const byTile = moves.filter(({ tile }) => tile !== undefined).length;
  const isMixed = blanks === 1 ? byTile > 0 && moves.some(({ direction }) => direction) : byTile < moves.length;
  return isMixed ? { ok: false, problem: { kind: 'mixed' } } : { ok: true, value: moves };
}

import { excerpt } from '../../../core/notation/reading.ts';
import type { Direction } from '../math/slide.ts';

/** A slide, named by the tile that moves, by the way that the blank goes, or by both. */
export type Move = { tile?: number; direction?: Direction };

export type MovesProblem = { kind: 'notMove'; text: string } | { kind: 'mixed' };

export type MovesReading = { ok: true; value: Move[] } | { ok: false; problem: MovesProblem };

const arrows: Record<string, string> = { '↑': 'U', '↓': 'D', '←': 'L', '→': 'R' };

const parting = /(?:[\s,;]|\bTHEN\b|\bAND\b)+/;

/** Beside letters or numbers, → and a dash can only lead from one slide to the next. */
const link = /(?<=[\dA-Z])\s*(?:→|-{1,2})\s*(?=[\dA-Z])/g;

function withoutPowers(text: string): string {
  return text
    .replace(/\^\{([2-9])\}/g, '^$1')
    .replace(/\(([UDLR ,]+)\)(?: ?\^ ?)?([2-9])(?!\d)/g, (_, word: string, times) => word.repeat(Number(times)))
    .replace(/([UDLR])\^?([2-9])(?!\d)/g, (_, letter: string, times) => letter.repeat(Number(times)));
}

/**
 * Reads plain text that is all slides: letters (LURD, L^2U), words, arrows or tile numbers. Below ten, tile numbers may
 * run together. With several blanks every slide names its tile, and may add a letter, as in 12U.
 */
export function readMoves(text: string, highestTile: number, blanks = 1): MovesReading {
  const list = text
    .toUpperCase()
    .replace(/^(?:MOVES|SLIDES|TILES) ?[:=]\s*/, '')
    .replace(/^[[(]([^[\]()]*)[\])]$/, '$1');
  const plain = /[\dA-Z]/.test(list)
    ? list.replace(link, ' ').replace(/\b(?:UP|DOWN|LEFT|RIGHT)\b/g, (word) => word[0])
    : list.replace(/[↑↓←→]/g, (arrow) => arrows[arrow]);
  const spelt = blanks === 1 && !/^\d/.test(plain) ? withoutPowers(plain) : plain;
  const moves: Move[] = [];
  // A phone puts a full stop for two spaces. After a number it might number a list.
  for (const word of spelt
    .replace(/(?<=[UDLR])\.\s/g, ' ')
    .split(parting)
    .filter(Boolean)) {
    const [, tile, letter] = word.match(highestTile < 10 ? /^(\d+)([UDLR])?$/ : /^(\d\d?)([UDLR])?$/) ?? [];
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

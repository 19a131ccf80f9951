import { createReadStream } from 'node:fs';
import { limits } from '../core/math/limits.ts';
import { failToRead } from './fail.ts';

/** Stops as soon as the limit is passed, so that a huge file or an endless pipe is refused too. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limits.bytes) break;
  }
  return Buffer.concat(chunks);
}

/** The bytes of a file, or of standard input for `-`. If they cannot be had, it says why and gives nothing. */
export async function readInput(file: string): Promise<Uint8Array | undefined> {
  if (file === '-' && process.stdin.isTTY) process.stderr.write('Type or paste, then press Ctrl+D on a new line.\n');
  try {
    return await bytesOf(file);
  } catch (error) {
    failToRead(file, error);
    return undefined;
  }
}

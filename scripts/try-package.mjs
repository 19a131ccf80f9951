// Installs the package in an empty folder, as a user would, and tries the book, the commands and the library.
// It packs the present build, or else installs what its argument names, such as git+file:///path/to/checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFile } from './addresses.mjs';

const folder = mkdtempSync(join(tmpdir(), 'permutarium-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

// Without what npm adds for its scripts, the system's Node is used and not the checkout's own.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|_prefix$/.test(name)));
env.PATH = env.PATH?.split(delimiter)
  .filter((entry) => !entry.includes('node_modules'))
  .join(delimiter);

/** @type {(program: string, args: string[], input?: string) => string} */
const run = (program, args, input = '') => execFileSync(program, args, { cwd: folder, env, input, encoding: 'utf8' });
/** @type {(args: string, input?: string) => string} */
const command = (args, input) => run('npx', ['--no', '--', 'permutarium', ...args.split(' ')], input);
/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(folder, name), text);

function pack() {
  const args = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  return `./${execFileSync('npm', args, { encoding: 'utf8' }).trim()}`;
}

async function tryBook() {
  // npx leaves the server running when it is itself ended, so they get a process group to be ended together.
  const args = ['--no', '--', 'permutarium', '--port', '0'];
  const server = spawn('npx', args, { cwd: folder, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [said] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const home = String(said).match(/http:\S+/)?.[0];
    const get = async (path = '', status = 200) => {
      const response = await fetch(new URL(path, home));
      assert.equal(response.status, status, path);
      return response.text();
    };
    for (const page of readFileSync(listFile, 'utf8').match(/^\S*\/$/gm) ?? []) assert.match(await get(page), /<h1/);
    const files = [...(await get('sw.js')).matchAll(/url:["`]([^"`]+)/g)].map(([, file]) => file);
    assert.ok(files.includes('search.json'));
    for (const file of files) await get(file);
    assert.match(await get('licences.txt'), /MIT License.*preact.*SIL Open Font License/s);
    assert.match(await get('nowhere/', 404), /There is no such page/);
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
}

async function tryCommands() {
  assert.equal(command('--version').trim(), JSON.parse(readFileSync('package.json', 'utf8')).version);
  assert.equal(JSON.parse(command('check magic - --json', '8 1 6 / 3 5 7 / 4 9 2')).ok, true);
  assert.equal(JSON.parse(command('solve - --json', '4 1 3 / 2 _ 6 / 7 5 8')).moves, 'LURDDR');
  const long = '12 9 13 14 / 15 11 2 10 / _ 3 7 5 / 4 8 6 1';
  assert.equal(JSON.parse(command('solve - --json --threads 2', long)).moves.length, 72);

  const source = (file = '') => import(pathToFileURL(file).href);
  const { week, handInText, solutionsOf } = await source('tests/unit/features/classroom/examples.ts');
  const { assignmentFormat } = await source('src/features/classroom/assignment.ts');
  write('week.json', (await source('src/core/storage/file.ts')).writeFile(assignmentFormat, week));
  write('zoe.json', handInText(week, 'Zoë', await solutionsOf(week, 'Zoë')));
  assert.match(command('grade week.json zoe.json'), /^Zoë,2,3,5,5,/m);
}

function tryLibrary() {
  write(
    'use.ts',
    `import { type Grid, magicSquare, toRows } from 'permutarium';
    const square: Grid = magicSquare(3);
    // @ts-expect-error The types are real ones.
    export const wrong = () => magicSquare('3');
    console.log(JSON.stringify(toRows(square)));`,
  );
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--strict', 'use.ts', '--module'];
  run('node', [...tsc, 'esnext', '--moduleResolution', 'bundler']);
  run('node', [...tsc, 'nodenext']);
  assert.equal(run('node', ['use.js']).trim(), '[[8,1,6],[3,5,7],[4,9,2]]');
}

write('package.json', '{ "private": true, "type": "module" }');
run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', process.argv[2] ?? pack()]);
assert.match(readFileSync(join(folder, 'node_modules/permutarium/LICENSE'), 'utf8'), /Creative\sCommons.*MIT/s);
await tryBook();
await tryCommands();
tryLibrary();
console.log(`Installed under Node ${run('node', ['--version']).trim()}: the book, commands and library all work.`);

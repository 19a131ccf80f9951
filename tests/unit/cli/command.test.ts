import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get as request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { compressFolder } from '../../../src/build/compressed.ts';
import { serve } from '../../../src/cli/serve.ts';
import { longestLink } from '../../../src/core/storage/link.ts';
import { squares } from '../../known/magic.ts';
import { runCommand } from './runCommand.ts';

const folder = mkdtempSync(join(tmpdir(), 'permutarium-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

const run = (args, input = '') => runCommand(args, { input });

test.each([
  ['magic', '8 1 6 / 3 5 7 / 4 9 2', 0, { ok: true, findings: [], omitted: 0, notes: [], grid: squares[3] }],
  [
    'puzzle',
    '2 1\n3 _',
    1,
    {
      ok: false,
      findings: [{ kind: 'unsolvable' }],
      grid: [
        [2, 1],
        [3, 0],
      ],
    },
  ],
  ['queens', 'b4 d3 a2 c1', 0, { ok: true, columns: [2, 4, 1, 3] }],
  ['permutation', '32541', 0, { oneLine: [3, 2, 5, 4, 1], inversions: 6, facts: { sign: 1, order: '3' } }],
])('check %s prints JSON and gives its verdict as the exit status', (kind, text, status, json) => {
  const result = run(['check', kind, '-', '--json'], text);
  expect(result).toMatchObject({ status, stderr: '' });
  expect(JSON.parse(result.stdout)).toMatchObject({ kind, ...json });
});

test('the report on a file shows what was read', () => {
  const file = join(folder, 'square.csv');
  writeFileSync(file, '2,4,9\n6,8,1\n7,3,5\n');
  const { status, stdout } = run(['check', 'magic', file]);
  expect(status).toBe(1);
  expect(stdout).toContain('Read  2 4 9\n      6 8 1\n      7 3 5\n\n- The anti-diagonal sums to 24, not 15.');
});

test('large input gets a summary and its first findings', () => {
  const { stdout } = run(['check', 'queens', '-'], '1 '.repeat(1000));
  expect(stdout).toMatch(/1,000 queens on 1,000×1,000 squares.*and 499,480 more findings/s);
  expect(stdout.split('\n').length).toBeLessThan(30);
});

test.each([
  [['check', 'magic', '-', '--json'], /nothing to read/],
  [['check', 'magic', join(folder, 'absent.csv')], /no such file/],
  [['check', 'magic', folder], /it is a folder/],
  [['check', 'sudoku', '-'], /magic, puzzle, queens, permutation/],
  [['check', 'magic'], /missing required argument 'file'/],
  [['chek', 'magic'], /unknown command or argument 'chek'/],
  [['--port', 'eighty'], /A port is a whole number/],
])('%j exits with 2 and its cause', (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test('the command has help and a version', () => {
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/serve.*check/s) });
  expect(run(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test.each(['serve', 'check', 'solve', 'grade'])('%s has help of its own', (name) => {
  expect(run([name, '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining(`permutarium ${name}`) });
});

test('the server gives pages, the page for unknown ones, and nothing outside the book', async () => {
  const site = join(folder, 'site');
  mkdirSync(join(site, 'check'), { recursive: true });
  const files = {
    'index.html': 'home',
    'check/index.html': 'checker',
    '404.html': 'lost',
    '../outside.txt': 'outside',
    '../site-beside.txt': 'outside',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(site, name), text);
  await compressFolder(site);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const errors = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  const server = serve(site, { port: 0, host: '127.0.0.1' });
  try {
    await once(server, 'listening');
    const [address] = log.mock.calls[0][0].match(/http:\S+/);
    const get = (path) => fetch(address + path).then(async (response) => `${response.status} ${await response.text()}`);
    const answers = await Promise.all(['', 'check/', 'nowhere/', '..%2foutside.txt'].map(get));
    expect(answers).toEqual(['200 home', '200 checker', '404 lost', '404 lost']);
    expect(await get(`check/?s=${'a'.repeat(longestLink)}`)).toBe('200 checker');
    expect((await fetch(address)).headers.get('content-encoding')).toBe('gzip');
    expect(await (await fetch(address, { headers: { range: 'bytes=3-1' } })).text()).toBe('home');

    // fetch would tidy these paths before sending them.
    for (const path of [
      '/../outside.txt',
      '/%2e%2e/outside.txt',
      '/..\\outside.txt',
      '/../site-beside.txt',
      '/%',
      '/%00',
    ]) {
      const [response] = await once(request(address, { path }), 'response');
      expect(response.resume().statusCode, path).toBe(404);
    }

    await once(serve(site, { port: server.address().port, host: '127.0.0.1' }), 'error');
    expect(errors).toHaveBeenCalledWith(expect.stringMatching(/Port \d+ is taken/));
    expect(process.exitCode).toBe(2);
  } finally {
    server.close();
  }
});

test('a book that is not built is not served', () => {
  const errors = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  expect(serve(join(folder, 'unbuilt'), { port: 0, host: '127.0.0.1' })).toBeUndefined();
  expect(errors).toHaveBeenCalledWith(expect.stringMatching(/not built/));
});

test('the server closes the file of a download that is cancelled', async () => {
  const site = join(folder, 'large');
  mkdirSync(site);
  writeFileSync(join(site, 'index.html'), Buffer.alloc(2 ** 25));
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const server = serve(site, { port: 0, host: '127.0.0.1' });
  const files = [];
  server.prependListener('request', (_, response) => response.on('pipe', (file) => files.push(file)));
  try {
    await once(server, 'listening');
    const [response] = await once(request(`http://127.0.0.1:${server.address().port}/`), 'response');
    response.destroy();
    await vi.waitFor(() => expect(files.map(({ closed }) => closed)).toEqual([true]), { timeout: 10_000 });
  } finally {
    server.close();
  }
});

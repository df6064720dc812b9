import { renameSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { serveSite } from '../support/server.ts';

const { path: top, remove } = folderWith({
  'secret.txt': 'secret',
  'site-beside/secret.txt': 'secret',
  'site/.hidden': 'secret',
  'site/index.html': 'home',
  'site/404.html': 'lost',
  'site/es/index.html': 'inicio',
  'site/es/404/index.html': 'perdido',
  'site/pl/404/index.html': 'zgubiony',
  'site/pl/żołnierz 1.txt': 'żołnierz',
  'site/long.txt': 'long '.repeat(999),
  'site/a.wasm': '',
  'site/a.webmanifest': '',
  'site/a.pdf': '',
  'site/a.js': '',
  'site/a.pf_index': '',
});
const dir = join(top, 'site');

const site = await serveSite({ dir });
afterAll(() => site.close().then(remove));

/** Unlike `fetch`, this sends the path as it is written and follows no redirect. */
const ask = (path: string, url = site.url) =>
  new Promise<{ status?: number; location?: string; body: string }>((resolve, reject) => {
    get(url, { path }, async (response) => {
      const body = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, location: response.headers.location, body });
    }).on('error', reject);
  });

test('listens on this machine alone', () => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
});

test.each([
  ['/', 200, 'home'],
  ['/es/?a=1', 200, 'inicio'],
  [encodeURI('/pl/żołnierz 1.txt'), 200, 'żołnierz'],
  ['/nothing/', 404, 'lost'],
  ['/es/nada/', 404, 'perdido'],
  ['/pl/nic/', 404, 'zgubiony'],
  ['/%', 404, 'lost'],
  ['/%00', 404, 'lost'],
])('%s answers %i', async (path, status, body) => {
  expect(await ask(path)).toEqual({ status, body });
});

test('adds the trailing slash and keeps the query', async () => {
  expect(await ask('/es?attack=4+3&x=?')).toMatchObject({
    status: 301,
    location: '/es/?attack=4+3&x=?',
  });
});

test.each([
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/es/..%2f..%2fsecret.txt',
  '/..%5csecret.txt',
  '/../site-beside/secret.txt',

  '/.hidden',
])('%s is not served', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test.each([
  ['a.wasm', 'application/wasm'],
  ['a.webmanifest', 'application/manifest+json; charset=utf-8'],
  ['a.pdf', 'application/pdf'],
  ['a.js', 'text/javascript; charset=utf-8'],
  ['a.pf_index', 'application/octet-stream'],
])('%s is %s', async (file, type) => {
  expect((await fetch(site.url + file)).headers.get('content-type')).toBe(type);
});

test('a doubled slash is not sent on to another host', async () => {
  expect((await ask('//es')).location).toBe('/es/');
});

test('compresses text for those who accept it', async () => {
  const response = await fetch(`${site.url}long.txt`);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(await response.text()).toBe('long '.repeat(999));
  const plain = await fetch(`${site.url}long.txt`, { headers: { 'Accept-Encoding': 'gzip;q=0' } });
  expect(plain.headers.get('content-encoding')).toBeNull();
});

test('only reads', async () => {
  expect((await fetch(site.url, { method: 'POST' })).status).toBe(404);
  expect((await fetch(site.url, { method: 'HEAD' })).status).toBe(200);
});

test('says plainly that a port is taken', async () => {
  const port = Number(new URL(site.url).port);
  await expect(serveSite({ dir, port })).rejects.toThrow(
    `Port ${port} is taken. Choose another with --port or PORT.`,
  );
});

test('serves a folder that was swapped for another', async () => {
  const { path, remove } = folderWith({ 'a/index.html': 'old', 'b/index.html': 'new' });
  const { url, close } = await serveSite({ dir: join(path, 'a') });
  expect((await ask('/', url)).body).toBe('old');
  renameSync(join(path, 'a'), join(path, 'gone'));
  renameSync(join(path, 'b'), join(path, 'a'));
  expect((await ask('/', url)).body).toBe('new');
  await close().then(remove);
});

describe('under a base', async () => {
  const based = await serveSite({ dir, base: 'rules' });
  afterAll(based.close);

  test.each([
    ['/rules/es/', { status: 200, body: 'inicio' }],
    ['/rules/es/nada/', { status: 404, body: 'perdido' }],
    ['/rules?a=1', { status: 301, location: '/rules/?a=1' }],
    ['/', { status: 301, location: '/rules/' }],
    ['/es/', { status: 404 }],
  ])('%s', async (path, answer) => {
    expect(await ask(path, based.url)).toMatchObject(answer);
  });
});

import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** The gzipped kilobytes of all that a page fetches while `action` runs, each address once. */
export async function weigh(page: Page, action: () => Promise<unknown>) {
  const bodies = new Map<string, Promise<Buffer>>();
  const collect = (response) => {
    if (response.ok() && response.url().startsWith('http'))
      bodies.set(response.url(), response.body());
  };
  page.context().on('response', collect);
  await action();
  await page.waitForLoadState('networkidle');
  page.context().off('response', collect);

  const weight = { all: 0, script: 0 };
  const kilobytes = (bytes: Buffer | string) => gzipSync(bytes).length / 1000;
  for (const [url, pending] of bodies) {
    const body = await pending;
    const inline = url.endsWith('.js')
      ? []
      : [...String(body).matchAll(/<script(?![^>]*(?:json|src=))[^>]*>([^]*?)<\/script>/g)];
    weight.all += kilobytes(body);
    if (url.endsWith('.js')) weight.script += kilobytes(body);
    else if (inline.length > 0) weight.script += kilobytes(inline.map(([, code]) => code).join(''));
  }
  return weight;
}

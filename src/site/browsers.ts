/** The oldest browsers that the site runs in. `browserslist` in package.json names them. */
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const { browserslist }: { browserslist: string[] } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

/** `ios >= 16.4` becomes `ios16.4`. The bundler refuses what is written in any other form. */
export const TARGETS: string[] = browserslist.map((query) => query.replace(' >= ', ''));

/** A plugin, since Astro drops a script target that is given in its settings. */
export const forBrowsers: Plugin = {
  name: 'vademecum:browsers',
  configEnvironment(name, config): void {
    config.build ??= {};
    // In each environment: styles that go into a page are processed with the code that renders it.
    config.build.cssTarget = TARGETS;
    if (name === 'client') config.build.target = TARGETS;
  },
};

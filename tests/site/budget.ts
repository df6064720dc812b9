import { filesOf } from '../support/folder.ts';
import { DIST } from '../support/sites.ts';

export const PAGES = filesOf(DIST)
  .filter((file) => file.endsWith('/index.html'))
  .map((file) => `/${file.replace('index.html', '')}`);

/** Pages whose script is the point of them, though it is no island. */
const TOOLS = /\/(sheet|search)\/$/;

/** It fetches every written page of its game. */
const BOOK = /\/book\/$/;

const WORKSHOP = /\/workshop\/$/;

/** The gzipped kilobytes that a page may load. */
export const budgetOf = (path: string, hasIsland: boolean) =>
  BOOK.test(path)
    ? { all: 160, script: 20 }
    : WORKSHOP.test(path)
      ? { all: 150, script: 150 }
      : hasIsland || TOOLS.test(path)
        ? { all: 55, script: 55 }
        : { all: 20, script: 5 };

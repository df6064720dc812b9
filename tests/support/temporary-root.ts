import { temporaryFolder } from '../../src/cli/temporary.ts';

/** Vitest ends its workers abruptly, so their temporary folders go in one that it removes. */
export default function setup() {
  const { path, remove } = temporaryFolder();
  process.env.TMPDIR = path;
  return remove;
}

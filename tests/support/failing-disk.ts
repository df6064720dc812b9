import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const WRITES = ['mkdir', 'mkdtemp', 'writeFile', 'link', 'copyFile', 'rename', 'rm', 'rmdir'];

/** Calls `before` ahead of every write to the disk in this process, until the result is called. */
export function beforeWrites(before: (syscall: string, path: string) => void) {
  const originals = WRITES.map((name) => [name, fs[`${name}Sync`]]);
  let isInside = false;
  for (const [name, original] of originals)
    fs[`${name}Sync`] = (...args) => {
      if (isInside) return original(...args);
      isInside = true;
      try {
        before(name, String(args[0]));
        return original(...args);
      } finally {
        isInside = false;
      }
    };
  syncBuiltinESMExports();
  return () => {
    for (const [name, original] of originals) fs[`${name}Sync`] = original;
    syncBuiltinESMExports();
  };
}

export const systemError = (code: string, syscall: string, path?: string) =>
  Object.assign(new Error(`${code}: raw, ${syscall}`), { code, syscall, path });

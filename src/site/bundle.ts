/** A script that shares no file with the pages. */
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import { TARGETS } from './browsers.ts';

/** `entry` is a path inside src/. The script holds the late imports that `isWanted`, and never makes the others. */
export async function bundleAlone(
  entry: string,
  format: 'esm' | 'iife',
  isWanted: (late: string) => boolean = () => true,
): Promise<string> {
  const bundle = await rolldown({
    // From the package's root, since this file also runs compiled, in lib/.
    input: fileURLToPath(new URL(`../../src/${entry}`, import.meta.url)),
    tsconfig: false,
    moduleTypes: { '.css': 'text' },
    transform: { target: TARGETS, define: { 'import.meta.env': '{}' } },
    plugins: [
      {
        name: 'vademecum:inline-css',
        resolveId(id, importer) {
          return id.endsWith('?inline') ? this.resolve(id.replace('?inline', ''), importer) : null;
        },
      },
      {
        name: 'vademecum:late-imports',
        resolveId: (id, _, { kind }) =>
          kind === 'dynamic-import' && !isWanted(id) ? { id, external: true } : null,
      },
    ],
  });
  const { output } = await bundle.generate({ format, minify: true, codeSplitting: false });
  await bundle.close();
  return output[0].code;
}

/** Runs in a process of its own, inside a stage, and reports to the one that started it. */
import { build, type AstroIntegration } from 'astro';

export interface BuildError {
  message: string;
  stack?: string;
  /** The file that failed to compile, or the route's file. */
  file?: string;
  line?: number;
}

export type Report = { progress: string } | { error: BuildError };

const send = (report: Report): Promise<unknown> =>
  new Promise((resolve) => process.send?.(report, resolve));

const progress: AstroIntegration = {
  name: 'progress',
  hooks: {
    'astro:build:start': async () => void (await send({ progress: 'Building the pages…' })),
    'astro:build:generated': async () => {
      const pdfs = process.env.VADEMECUM_PDF ? ', printing the PDFs' : '';
      await send({ progress: `Indexing for search${pdfs} and checking links…` });
    },
  },
};

process.on('disconnect', () => process.exit(1));
try {
  await build({ logLevel: 'warn', outDir: 'dist', integrations: [progress] });
  process.exit(0);
} catch (thrown) {
  const { message, stack, id, loc } = thrown as Error & {
    id?: string;
    loc?: { file?: string; line?: number };
  };
  if (process.env.DBG) console.error(thrown);
  await send({
    error: { message: message ?? String(thrown), stack, file: loc?.file ?? id, line: loc?.line },
  });
  process.exit(1);
}

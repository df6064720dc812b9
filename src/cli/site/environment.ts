import { BUNDLED } from '../../load/bundled.ts';
import type { Trust } from '../../load/files/folder.ts';

export interface Settings extends Trust {
  content: string;
  /** A file that holds the content, already read. */
  snapshot?: string;
  base: string;
  site?: string;
  pdf?: boolean;
}

/** Vite's own names, which a test runner sets and Astro would take over, and ours from an outer run. */
const NOT_INHERITED =
  /^(BASE_URL|MODE|DEV|PROD|SSR|SITE|NODE_ENV|VITEST.*|VADEMECUM_(SITE|PDF|SNAPSHOT|ALLOW_CODE))$/;

/** The environment that astro.config.mjs reads. */
export function astroEnvironment({
  content,
  snapshot,
  base,
  site,
  pdf,
  allowCode,
}: Settings): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)),
    ),
    ASTRO_TELEMETRY_DISABLED: '1',
    ASTRO_DISABLE_UPDATE_CHECK: 'true',
    VADEMECUM_CONTENT: content,
    VADEMECUM_BUNDLED: BUNDLED,
    VADEMECUM_BASE: base,
    ...(snapshot && { VADEMECUM_SNAPSHOT: snapshot }),
    ...(site && { VADEMECUM_SITE: site }),
    ...(allowCode && { VADEMECUM_ALLOW_CODE: '1' }),
    ...(pdf && { VADEMECUM_PDF: '1' }),
  };
}

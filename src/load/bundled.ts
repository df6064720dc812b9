import { fileURLToPath } from 'node:url';

/** The games and locales that come with the package. A site build moves this module, so it says where they are. */
export const BUNDLED: string =
  process.env.VADEMECUM_BUNDLED ?? fileURLToPath(new URL('../../content', import.meta.url));

// For Astro's own commands in a checkout, such as `astro check`. Ours hand it the integration directly.
import { defineConfig } from 'astro/config';
import { BUNDLED, readFolder } from './src/cli/disk.ts';
import { vademecum } from './src/site/integration.ts';

export default defineConfig({ integrations: [vademecum({ read: () => readFolder(BUNDLED) })] });

import type { BuiltSite } from './built-site.ts';

export async function writePdfs(site: BuiltSite): Promise<void> {
  void site;
}

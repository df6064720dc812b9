import type { BuiltSite } from './built-site.ts';

export async function indexSite(site: BuiltSite): Promise<void> {
  void site;
}

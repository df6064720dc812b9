import type { BuiltSite } from './built-site.ts';

export async function writeOffline(site: BuiltSite): Promise<void> {
  void site;
}

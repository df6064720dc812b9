import { fetchInTime } from './waiting.ts';

const pages = new Map<string, Document>();

/** Another page of the site, without its head, whose styles this page's policy would refuse. */
export async function fetchPage(address: string): Promise<Document> {
  const path = address.replace(/index\.html$/, '');
  const known = pages.get(path);
  if (known) return known;
  const html = await (await fetchInTime(path)).text();
  // A Wi-Fi sign-in page, or a host's own "not found", may come with a status of 200.
  if (!/<link[^>]*canonical[^>]*>/.exec(html)?.[0].includes(path))
    throw new Error(`Another page came in place of ${path}.`);
  const body = html.replace(/<(head|style)[\s>].*?<\/\1>/gs, '');
  const page = new DOMParser().parseFromString(body, 'text/html');
  pages.set(path, page);
  return page;
}

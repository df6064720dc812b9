const pages = new Map<string, Document>();

/** Another page of the site, without its head, whose styles this page's policy would refuse. */
export async function fetchPage(path: string): Promise<Document> {
  const known = pages.get(path);
  if (known) return known;
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  const html = (await response.text()).replace(/<(head|style)[\s>].*?<\/\1>/gs, '');
  const page = new DOMParser().parseFromString(html, 'text/html');
  pages.set(path, page);
  return page;
}

/** Brings a server-rendered widget to life. Astro's own islands would add 4 kB and a round trip. */
import { h, hydrate, type ComponentType, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** An island is first drawn in one go, so the server and the browser count alike. */
let ids = { scope: '', count: 0 };

/** An element id that no other widget on the page has. */
export const useOwnId = (): string => useMemo(() => `${ids.scope}:${ids.count++}`, []);

/** `slots` are the page's own HTML, each handed to the widget as the prop of its name. */
export function islandOf(
  scope: string,
  Widget: ComponentType<never>,
  props: object,
  slots: [name: string, html: string][],
): VNode {
  const fixed = slots.map(([name, __html]) => [
    name,
    h('div', { 'data-slot': name, dangerouslySetInnerHTML: { __html } }),
  ]);
  ids = { scope, count: 0 };
  return h(Widget as ComponentType, { ...props, ...Object.fromEntries(fixed) }) as VNode;
}

/** Hydrates every `<Island>` of this name. Its props are in the script that follows it. */
export function mount(name: string, Widget: ComponentType<never>): void {
  for (const root of document.querySelectorAll<HTMLElement>(`[data-island="${name}"]`)) {
    const slots = [...root.querySelectorAll<HTMLElement>('[data-slot]')].map(
      ({ dataset, innerHTML }): [string, string] => [dataset.slot ?? '', innerHTML],
    );
    hydrate(
      islandOf(root.id, Widget, JSON.parse(root.nextElementSibling?.textContent ?? '{}'), slots),
      root,
    );
    delete root.dataset.asleep;
  }
}

/** Brings a server-rendered widget to life, in a tenth of the bytes that Astro's own islands take. */
import { createContext, h, hydrate, type ComponentType, type VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';

const Scope = createContext('');

/** An element id that no other widget on the page has. */
export const useOwnId = (): string => useContext(Scope) + useId();

export const scoped = <Props extends object>(
  scope: string,
  Widget: ComponentType<Props>,
  props: Props,
): VNode => h(Scope.Provider, { value: scope }, h(Widget, props)) as VNode;

/** Hydrates every `<Island>` of this name. Its props are in the script that follows it. */
export function mount<Props extends object>(name: string, Widget: ComponentType<Props>): void {
  for (const root of document.querySelectorAll<HTMLElement>(`[data-island="${name}"]`)) {
    const props: Props = JSON.parse(root.nextElementSibling?.textContent ?? '{}');
    hydrate(scoped(root.id, Widget, props), root);
    delete root.dataset.asleep;
  }
}

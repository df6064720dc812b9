/** Strings become text nodes, so nothing that a reader typed can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** The Content-Security-Policy blocks a new style element, but not a sheet made by a script. */
export function adoptStyles(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** Leaves alone the children that are as wanted already, so that they are not laid out again. */
export function updateChildren(parent: Element, wanted: Element[]): void {
  const old = [...parent.children];
  wanted.forEach((child, at) => {
    if (!old[at]) parent.append(child);
    else if (!old[at].isEqualNode(child)) old[at].replaceWith(child);
  });
  for (const spare of old.slice(wanted.length)) spare.remove();
}

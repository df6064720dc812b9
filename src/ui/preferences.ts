/** Choices that belong to this device: `lang`, `theme` and the like. Play goes on without storage. */
export function readPreference(name: string): string | undefined {
  try {
    return localStorage.getItem(`vademecum:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(`vademecum:${name}`, value);
  } catch {
    // The choice then lasts for this page.
  }
}

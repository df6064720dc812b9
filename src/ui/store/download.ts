import { element } from '../dom.ts';
import { SAVED_FORMAT, type Games } from './format.ts';

export function saveAs(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: `vademecum-${name}.json` }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadBackup(games: Games): void {
  const exported = new Date().toISOString();
  saveAs(exported.slice(0, 10), JSON.stringify({ format: SAVED_FORMAT, exported, games }));
}

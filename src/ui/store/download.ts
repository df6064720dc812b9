import { element } from '../dom.ts';
import { SAVED_FORMAT, type Games } from './format.ts';

export function saveAs(
  name: string,
  data: BlobPart,
  ending: 'json' | 'csv' | 'zip' = 'json',
): void {
  const type = `${ending === 'csv' ? 'text' : 'application'}/${ending}`;
  const href = URL.createObjectURL(new Blob([data], { type }));
  element('a', { href, download: `vademecum-${name}.${ending}` }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadBackup(games: Games): void {
  const exported = new Date().toISOString();
  saveAs(exported.slice(0, 10), JSON.stringify({ format: SAVED_FORMAT, exported, games }));
}

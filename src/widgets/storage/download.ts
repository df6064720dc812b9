import { FORMAT } from '../../store/format.ts';
import { store } from '../../store/store.ts';

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `vademecum-${name}.json`;
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Includes whatever this page could not save. */
export function downloadBackup(): void {
  const exported = new Date().toISOString();
  download(
    exported.slice(0, 10),
    JSON.stringify({ format: FORMAT, exported, games: store.games() }),
  );
}

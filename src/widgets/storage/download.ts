import type { FORMAT, Games } from '../../store/format.ts';

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `vademecum-${name}.json`;
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadBackup(games: Games): void {
  const format: typeof FORMAT = 1;
  const exported = new Date().toISOString();
  download(exported.slice(0, 10), JSON.stringify({ format, exported, games }));
}

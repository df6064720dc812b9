import { realpathSync } from 'node:fs';
import { BUNDLED } from '../../load/bundled.ts';
import { isInside } from '../../load/files/folder.ts';
import { UsageError, type Args, type Context } from '../command.ts';

/** A command that writes falls back on the bundled games only when it is told to, or run among them. */
export function folderToWrite({ values }: Args, { content }: Context): string {
  const bundled = realpathSync(BUNDLED);
  const isChosen = values.content !== undefined || isInside(realpathSync('.'), bundled);
  if (isChosen || realpathSync(content) !== bundled) return content;
  throw new UsageError(
    'This would change the games that come with Vademecum. Run it inside your own content folder, or name one with --content DIR. "vademecum new DIR" starts one.',
  );
}

import { useRef, useState } from 'preact/hooks';
import { loadMechanics } from '../../ui/mechanics.ts';
import { mergeGames, type Merged } from '../../ui/store/merge.ts';
import type { Games } from '../../ui/store/format.ts';
import { importGames, readBackupFile, type Refusal } from '../../ui/store/backup.ts';
import { own } from '../../ui/store/slots.ts';
import { store } from '../../ui/store/store.ts';
import { fetchJson } from '../../ui/waiting.ts';
import { countDiffering, firstMisfit, type GameMisfit, type PlayedGame } from './check.ts';

/** Where an import, or another change on this page, stands. */
export type Progress =
  | Refusal
  | { checking: true }
  | { retry: () => void }
  | { fault: GameMisfit; proceed: () => void }
  | { asks: Games; proceed: () => void }
  | { imported: Merged; differing: number }
  | { restored: Merged };

interface Importing {
  stage?: Progress;
  show: (stage?: Progress) => void;
  open: (file: Blob) => Promise<void>;
}

/** A file is read, replayed and, if something would give way, asked about. Only then is it applied. */
export function useImport(rulesUrl: string): Importing {
  const [stage, setStage] = useState<Progress>();
  const latest = useRef<Progress>();
  const show = (next?: Progress): void => setStage((latest.current = next));

  async function check(games: Games): Promise<void> {
    const checking = { checking: true } as const;
    show(checking);
    const rules = await fetchJson<PlayedGame[]>(rulesUrl)
      .then((all) =>
        loadMechanics(all.flatMap(({ id, tables }) => (own(games, id) ? tables : []))).then(
          () => all,
        ),
      )
      .catch(() => undefined);
    if (latest.current !== checking) return;
    if (!rules) return show({ retry: () => void check(games) });

    const apply = (): void => {
      const outcome = importGames(store, games);
      if ('refused' in outcome) return show(outcome);
      show({ imported: outcome, differing: countDiffering(outcome.taken, rules) });
    };
    const ask = (): void => {
      const { replaced } = mergeGames(store.games(), games);
      if (Object.keys(replaced).length > 0) show({ asks: games, proceed: apply });
      else apply();
    };
    const fault = firstMisfit(games, rules, store.games());
    if (fault) show({ fault, proceed: ask });
    else ask();
  }

  return {
    stage,
    show,
    async open(file) {
      show();
      const backup = await readBackupFile(file);
      if ('refused' in backup) show(backup);
      else await check(backup.games);
    },
  };
}

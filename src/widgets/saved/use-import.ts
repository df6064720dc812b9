import { useRef, useState } from 'preact/hooks';
import { fetchJson } from '../../scripts/waiting.ts';
import { countDiffering, firstFault, type Fault, type Rules } from '../../store/check.ts';
import type { Games } from '../../store/format.ts';
import { importGames, readBackupFile, type Refusal } from '../../store/import.ts';
import { mergeGames, type Merged } from '../../store/merge.ts';
import { store } from '../../store/store.ts';

/** Where an import, or another change on this page, stands. */
export type Stage =
  | Refusal
  | { checking: true }
  | { retry: () => void }
  | { fault: Fault; proceed: () => void }
  | { asks: Games; proceed: () => void }
  | { imported: Merged; differing: number }
  | { restored: Merged };

interface Importing {
  stage?: Stage;
  show: (stage?: Stage) => void;
  open: (file: Blob) => Promise<void>;
}

/** A file is read, replayed and, if something would give way, asked about. Only then is it applied. */
export function useImport(rulesUrl: string): Importing {
  const [stage, setStage] = useState<Stage>();
  const latest = useRef<Stage>();
  const show = (next?: Stage): void => setStage((latest.current = next));

  async function check(games: Games): Promise<void> {
    const checking = { checking: true } as const;
    show(checking);
    const rules = await fetchJson<Rules[]>(rulesUrl).catch(() => undefined);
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
    const fault = firstFault(games, rules, store.games());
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

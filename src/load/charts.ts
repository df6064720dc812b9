import type { Folder } from './files/folder.ts';
import type { GameData } from './game.ts';
import type { ComponentRule, Game } from './model.ts';

export function readCharts(_folder: Folder, _game: GameData): undefined {
  return undefined;
}

/** The keys that each language has to give. */
export const chartStrings = (_game: Game): string[] => [];

export const chartComponents: Record<string, ComponentRule> = {};

import type { Folder } from './files/folder.ts';
import type { GameData } from './game.ts';
import type { ComponentRule, Game } from './model.ts';

export function readSequence(_folder: Folder, _game: GameData): undefined {
  return undefined;
}

/** The keys that each language has to give. */
export const sequenceStrings = (_game: Game): string[] => [];

export const sequenceComponents: Record<string, ComponentRule> = {};

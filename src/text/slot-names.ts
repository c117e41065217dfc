import type { Translator } from "../content/translator.js";
import type { SavedGame } from "../storage/slot-list.js";

/** In cells. */
export const LONGEST_NAME = 24;

export function describeSave({ mode, save }: SavedGame, t: Translator): string {
  return save ? t.message({ key: `${mode}.summary`, params: save.summary }) : t("title.unreadable");
}

export function isTaken(saves: readonly SavedGame[], name: string): boolean {
  return saves.some(({ mode, slot }) => mode === "campaign" && slot === name);
}

export function suggestedName(saves: readonly SavedGame[], t: Translator): string {
  const names = Array.from({ length: saves.length + 1 }, (_, at) => t("title.slot-name", { number: at + 1 }));
  return names.find((name) => !isTaken(saves, name)) ?? "";
}

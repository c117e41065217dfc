import type { SavedGame } from "../app/host.js";
import type { Translator } from "../content/translator.js";

/** In cells. */
export const LONGEST_NAME = 24;

export function describeSave({ mode, summary }: SavedGame, t: Translator): string {
  return summary ? t.unchecked(`${mode}.summary`, summary) : t("title.unreadable");
}

export function isTaken(saves: readonly SavedGame[], name: string): boolean {
  return saves.some(({ mode, slot }) => mode === "campaign" && slot === name);
}

export function suggestedName(saves: readonly SavedGame[], t: Translator): string {
  const names = Array.from({ length: saves.length + 1 }, (_, at) => t("title.slot-name", { number: at + 1 }));
  return names.find((name) => !isTaken(saves, name)) ?? "";
}

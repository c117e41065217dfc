import { readSettings, type Settings } from "../storage/settings.js";
import { SharedStore } from "../storage/shared-store.js";
import { type Context, savesFolder } from "./context.js";

/** The saved settings, with the command's flags on top. A command that only reads them lets a bad file pass. */
export function settingsFor(
  { options, t }: Context,
  store: SharedStore = new SharedStore(savesFolder(options), "settings", () => undefined),
): Settings {
  const saved = readSettings(store.values, t.tag);
  return { ...saved, language: options.lang ?? saved.language, ascii: options.ascii ?? saved.ascii };
}

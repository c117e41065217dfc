import { translatorFor } from "../content/languages.js";
import type { Content } from "../content/systems/index.js";
import { readSettings, type Settings } from "../storage/settings.js";
import { Mounted } from "../ui/display/mounted.js";
import type { Device } from "../ui/display/settings.js";
import { perform } from "../ui/gallery/script.js";
import type { Exhibit } from "./exhibit.js";

/** An exhibit in memory, with its script carried out. */
export async function mountedExhibit(
  exhibit: Exhibit,
  content: Content,
  options: Partial<Device & Settings>,
): Promise<Mounted> {
  const settings = readSettings({ ascii: true, ...exhibit.settings, ...options }, "en");
  const screen = new Mounted(await exhibit.open({ content, settings, leave: () => undefined }), options);
  await perform(exhibit.script, screen, translatorFor(content, settings.language));
  return screen;
}

// The testing kit: real screens under ink-testing-library, read through the real cell buffer.
import type { ReactElement } from "react";
import { Host } from "../app/host.js";
import { modeEntry } from "../app/modes/index.js";
import { readCompiled } from "../content/built-in.js";
import type { Content } from "../content/systems/index.js";
import { createTranslator } from "../content/translator.js";
import type { Mode } from "../engine/game.js";
import { readExport } from "../storage/save.js";
import { readSettings, type Settings } from "../storage/settings.js";
import { App } from "../ui/app/app.js";
import { AppProvider } from "../ui/app/provider.js";
import { Mounted } from "../ui/display/mounted.js";
import type { Device } from "../ui/display/settings.js";
import { gallery, type Hung, WINGS } from "./index.js";
import { mountedExhibit } from "./mount.js";
import { type Beginning, type Live, unsavedGame } from "./unsaved-game.js";

export { gallery, Mounted, WINGS };

export interface MountOptions extends Partial<Device>, Partial<Settings> {
  content?: Content;
}

export interface GameOptions extends MountOptions, Beginning {}

export function builtInContent(): Content {
  return readCompiled().content;
}

/** Any element that uses the game's components. Scenes are in ASCII unless `ascii` is false. */
export function mount(element: ReactElement, options: MountOptions = {}): Mounted {
  const { content = builtInContent() } = options;
  const settings = readSettings({ ascii: true, ...options }, "en");
  return new Mounted(
    <AppProvider content={content} initial={settings} onChange={() => undefined}>
      {element}
    </AppProvider>,
    options,
  );
}

export type MountedGame = Mounted & Live;

/** A mode's screens on a game of its own, with nothing saved. */
export async function mountGame(mode: Mode, options: GameOptions = {}): Promise<MountedGame> {
  const { element, live } = await unsavedGame(mode, options.content ?? builtInContent(), options);
  const fields = (["session", "progress", "left"] as const).map((name) => [name, { get: () => live[name] }]);
  return Object.defineProperties(mount(element, options), Object.fromEntries(fields)) as MountedGame;
}

/** A saved game, from a file that `saves export` wrote or one in a saves folder. The file is only read. */
export async function mountSave(path: string, options: GameOptions = {}): Promise<MountedGame> {
  const { mode, state: saved } = await readExport(path);
  const state = (await modeEntry(mode).game()).restore(options.content ?? builtInContent(), saved);
  if (state === undefined) throw new Error(`${path} does not hold a state of ${mode}`);
  return mountGame(mode, { ...options, state });
}

/** A screen of the gallery: one that `gallery()` gave, or its id. */
export async function mountExhibit(wanted: Hung | string, options: MountOptions = {}): Promise<Mounted> {
  const exhibit = typeof wanted === "string" ? (await gallery()).find(({ id }) => id === wanted) : wanted;
  if (!exhibit) throw new Error(`The gallery has no ${wanted}`);
  return mountedExhibit(exhibit, options.content ?? builtInContent(), options);
}

/** The whole app from its title screen, saving into the folder `saves`. */
export function mountApp(
  saves: string,
  options: MountOptions = {},
  onQuit: () => void = () => undefined,
): Mounted {
  const { content = builtInContent(), language, ascii = true } = options;
  const t = createTranslator(content.messages, "en");
  const context = {
    options: { saves, ascii, content: [], ...(language && { lang: language }) },
    t,
    version: "0.0.0",
  };
  return new Mounted(<App host={new Host(context, content, onQuit)} />, options);
}

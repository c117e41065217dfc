// The testing kit: real screens under ink-testing-library, read through the real cell buffer.

import { dirname, resolve } from "node:path";
import type { ReactElement } from "react";
import { builtInContent, loadPacks, PackError, translator } from "../app/content-library.js";
import { Host } from "../app/host.js";
import { modeEntry } from "../app/modes/index.js";
import { locatePacks } from "../app/packs.js";
import { installedLanguages } from "../content/languages.js";
import type { Content } from "../content/systems/index.js";
import { suggest } from "../content/yaml/suggest.js";
import { MODES, type Mode, type Parts } from "../engine/game.js";
import type { PartsOf } from "../engine/public-types.js";
import { keysOf } from "../engine/records.js";
import { Failure } from "../storage/failure.js";
import { readExport, type Save } from "../storage/save.js";
import { readSettings, type Settings } from "../storage/settings.js";
import { App } from "../ui/app/app.js";
import { AppProvider } from "../ui/app/provider.js";
import { Mounted } from "../ui/display/mounted.js";
import type { Device } from "../ui/display/settings.js";
import { currentId, gallery, type Hung, WINGS } from "./index.js";
import { mountedExhibit } from "./mount.js";
import { type Beginning, type Live, unsavedGame } from "./unsaved-game.js";

export type { Content, Device, Settings };
export { builtInContent, gallery, loadPacks, Mounted, PackError, WINGS };

export interface MountOptions extends Partial<Device>, Partial<Settings> {
  content?: Content;
}

export interface GameOptions extends MountOptions, Beginning {
  /** Files and folders to load on top of the built-in content. */
  packs?: readonly string[];
  /** Runs the packs' modules. */
  allowCode?: boolean;
}

const OPTIONS = [
  ...keysOf(readSettings({}, "en")),
  ...["columns", "rows", "needsAscii", "keyReleases", "slower"],
  ...["content", "packs", "allowCode", "mods", "seed", "state", "progress"],
];

function unknown(what: string, word: string, known: readonly string[]): Error {
  const suggestion = suggest(String(word), known);
  const hint = suggestion ? `Did you mean "${suggestion}"?` : `It can be ${known.join(", ")}.`;
  return new Error(`There is no ${what} "${word}". ${hint}`);
}

/** The content to mount with. A mistyped option would otherwise pass in silence, and test the default. */
function checked(options: MountOptions): Content {
  const { content = builtInContent(), language = "en" } = options;
  const stray = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (stray !== undefined) throw unknown("option", stray, OPTIONS);
  if ("packs" in options && options.packs)
    throw new Error(
      "Only mountGame and mountSave take `packs`. Give this the `content` of `await loadPacks(packs)`.",
    );
  const installed = installedLanguages(content);
  if (!installed.includes(language)) throw unknown("language", language, installed);
  return content;
}

/** The same options, with their packs loaded into `content` and `mods`. */
async function withPacks({ packs, allowCode = false, ...options }: GameOptions): Promise<GameOptions> {
  if (!packs) return options;
  if (options.content) throw new Error("Give `content` or `packs`, not both.");
  const { content, mods } = await loadPacks(packs, { allowCode });
  return { ...options, content, mods: [...mods, ...(options.mods ?? [])] };
}

/** Any element that uses the game's components. Scenes are in ASCII unless `ascii` is false. */
export function mount(element: ReactElement, options: MountOptions = {}): Mounted {
  const content = checked(options);
  // With the goal already told, one Enter begins a campaign, which is what tests written for any release expect.
  const settings = readSettings({ ascii: true, met: ["goal"], ...options }, "en");
  return new Mounted(
    <AppProvider content={content} initial={settings} onChange={() => undefined}>
      {element}
    </AppProvider>,
    options,
  );
}

export type MountedGame<M extends Mode = Mode> = Mounted & Live<Mode extends M ? Parts : PartsOf[M]>;

/** A mode's screens on a game of its own, with nothing saved. */
export async function mountGame<M extends Mode>(mode: M, given: GameOptions = {}): Promise<MountedGame<M>> {
  if (!MODES.includes(mode)) throw unknown("mode", mode, MODES);
  const options = await withPacks(given);
  const { element, live } = await unsavedGame(mode, checked(options), options);
  const fields = (["session", "progress", "left"] as const).map((name) => [name, { get: () => live[name] }]);
  return Object.defineProperties(mount(element, options), Object.fromEntries(fields)) as MountedGame<M>;
}

/** Where the save's packs are now. One of the same name or text among `given`, or in its saves folder, stands in. */
function packsOf(path: string, save: Save, given: readonly string[]): string[] {
  const saves = dirname(path).replace(/([\\/])slots([\\/].*)?$/, "");
  const { found, missing } = locatePacks(save, { saves, content: [...given] });
  if (missing.length > 0)
    throw new PackError(
      `${path} was played with ${missing.join(" and ")}, which is gone. Name its new place in \`packs\`, or give \`content\` to open the save without it.`,
    );
  return [...found, ...given.filter((pack) => !found.includes(resolve(pack)))];
}

/**
 * A saved game, from a file that `saves export` wrote or one in a saves folder. The file is only read.
 * It opens with its own packs and then `packs`, unless `content` is given.
 */
export async function mountSave(path: string, given: GameOptions = {}): Promise<MountedGame> {
  const save = await readExport(path).catch((error: unknown) => {
    throw error instanceof Failure ? new Error(translator(builtInContent(), "en").message(error)) : error;
  });
  const options = await withPacks(
    given.content ? given : { ...given, packs: packsOf(resolve(path), save, given.packs ?? []) },
  );
  const state = (await modeEntry(save.mode).game(options.mods)).restore(checked(options), save.state);
  if (state === undefined) throw new Error(`${path} does not hold a state of ${save.mode}`);
  return mountGame(save.mode, { ...options, state });
}

/** A screen of the gallery: one that `gallery()` gave, or its id. */
export async function mountExhibit(wanted: Hung | string, options: MountOptions = {}): Promise<Mounted> {
  if (typeof wanted !== "string") return mountedExhibit(wanted, checked(options), options);
  const all = await gallery();
  const exhibit = all.find(({ id }) => id === currentId(wanted));
  if (!exhibit)
    throw unknown(
      "exhibit",
      wanted,
      all.map(({ id }) => id),
    );
  return mountExhibit(exhibit, options);
}

/** The whole app from its title screen, saving into the folder `saves`. */
export function mountApp(
  saves: string,
  options: MountOptions = {},
  onQuit: () => void = () => undefined,
): Mounted {
  const { language, ascii = true } = options;
  const content = checked(options);
  const t = translator(content, "en");
  const context = {
    options: { saves, ascii, content: [], ...(language && { lang: language }) },
    t,
    version: "0.0.0",
  };
  return new Mounted(<App host={new Host(context, content, onQuit)} />, options);
}

import { join } from "node:path";
import type { Content } from "../content/systems/index.js";
import type { Mode, Params } from "../engine/game.js";
import { dailySeed, dailySlot, seedOfSlot } from "../storage/daily.js";
import { Failure } from "../storage/failure.js";
import { appendLines } from "../storage/lines.js";
import type { Settings } from "../storage/settings.js";
import { orWarn, SharedStore } from "../storage/shared-store.js";
import { adoptSave, type Listed, listSlots, Slot, withSlot } from "../storage/slots.js";
import { type Context, savesFolder } from "./context.js";
import { decisionLog } from "./decision-log.js";
import { byMode, modeEntry } from "./modes/index.js";
import { OpenGame } from "./open-game.js";
import { packPaths } from "./packs.js";
import { type Profile, progressIn } from "./profile.js";
import { settingsFor } from "./settings.js";

/** A message with its values, translated when it is shown. */
export interface Notice {
  key: string;
  params: Params;
  /** The notice is an offer to open another game instead. */
  accept?(): Promise<OpenGame | undefined>;
}

export interface SavedGame {
  mode: Mode;
  slot: string;
  /** Missing if the save cannot be read. */
  summary?: Params | undefined;
}

export interface PlayOptions {
  seed?: string | undefined;
  slot?: string | undefined;
  record?: string | undefined;
  daily?: boolean | undefined;
}

/** What the screens and the plain mode need from outside: saves, settings and the way to quit. */
export class Host {
  readonly version: string;
  settings: Settings;
  /** The game being played, if any. */
  current: OpenGame | undefined;
  private readonly folder: string;
  private readonly settingsStore: SharedStore;
  private profileStore: SharedStore | undefined;
  private readonly unseen: Notice[] = [];
  private readonly told = new Set<string>();
  private show: ((notice: Notice) => void) | undefined;

  constructor(
    private readonly context: Context,
    readonly content: Content,
    readonly quit: () => void,
  ) {
    const { options, version } = context;
    this.version = version;
    this.folder = savesFolder(options);
    this.settingsStore = new SharedStore(this.folder, "settings", this.warn);
    this.settings = settingsFor(context, this.settingsStore);
  }

  private tell(notice: Notice): void {
    if (this.show) this.show(notice);
    else this.unseen.push(notice);
  }

  // A full disk fails on every decision, and is told once.
  private readonly warn = (failure: Failure): void => {
    if (!this.told.has(failure.message)) this.tell(failure);
    this.told.add(failure.message);
  };

  private get profile(): SharedStore {
    this.profileStore ??= new SharedStore(this.folder, "profile", this.warn);
    return this.profileStore;
  }

  onNotice(show: (notice: Notice) => void): () => void {
    this.show = show;
    for (const notice of this.unseen.splice(0)) show(notice);
    return () => {
      this.show = undefined;
    };
  }

  readonly saveSettings = (change: Partial<Settings>): void => {
    this.settings = { ...this.settings, ...change };
    this.settingsStore.update((values) => ({ ...values, ...change }));
  };

  savedGames(): SavedGame[] {
    let found: Listed[] = [];
    orWarn(this.warn, () => {
      found = listSlots(this.folder);
    });
    return found.map(({ mode, slot, save }) => ({ mode, slot, summary: save?.summary }));
  }

  remove(mode: Mode, slot: string): void {
    orWarn(
      (failure) => this.tell(failure),
      () => withSlot(this.folder, mode, slot, (held) => held.erase()),
    );
  }

  async open(mode: Mode, slot?: string): Promise<OpenGame | undefined> {
    try {
      return await this.play(mode, { slot });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.key !== "save.pack-gone") this.tell(error);
      else
        this.tell({
          key: "save.offer-copy",
          params: error.params,
          accept: () => this.openCopy(mode, String(error.params.slot)),
        });
      return undefined;
    }
  }

  /** The slot itself is left as it is, for when its pack comes back. */
  private async openCopy(mode: Mode, slot: string): Promise<OpenGame | undefined> {
    const slots = listSlots(this.folder, [mode]);
    const save = slots.find((each) => each.slot === slot)?.save;
    let number = 2;
    while (slots.some((each) => each.slot === `${slot} ${number}`)) number++;
    if (save) orWarn(this.warn, () => adoptSave(this.folder, `${slot} ${number}`, save));
    return save && this.open(mode, `${slot} ${number}`);
  }

  /** A seed with no slot gets a slot of its own, so that it never replaces the autosave. */
  async play(mode: Mode, { seed, slot, record, daily }: PlayOptions): Promise<OpenGame> {
    const name = daily
      ? dailySlot(this.today())
      : (slot ?? (seed === undefined ? "autosave" : `seed ${seed}`));
    const entry = modeEntry(mode);
    const game = await entry.game();
    const log = join(this.folder, "play-log", `${mode}.jsonl`);
    const opened = await OpenGame.open({
      mode,
      allowCode: this.context.options.allowCode,
      seed: seedOfSlot(name) ?? seed,
      record,
      packs: packPaths(this.context.options),
      profile: this.profile,
      slot: new Slot(this.folder, mode, name),
      warn: this.warn,
      onClose: () => {
        this.current = undefined;
      },
      onStep: (taken, action) => {
        if (!this.settings.playLog) return;
        const lines = entry.playLog?.(taken) ?? decisionLog(game, taken, action);
        orWarn(this.warn, () => appendLines(log, lines));
      },
    });
    this.current = opened;
    return opened;
  }

  today(): string {
    return dailySeed();
  }

  async found(): Promise<Profile> {
    const progress = async (mode: Mode): Promise<unknown> =>
      progressIn(this.profile.values, await modeEntry(mode).game(), this.content);
    return (await byMode(progress)) as Profile;
  }
}

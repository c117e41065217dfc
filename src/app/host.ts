import { join } from "node:path";
import type { Content } from "../content/systems/index.js";
import { MODES, type Mode } from "../engine/game.js";
import { hashOf } from "../engine/json.js";
import { type Message, message, type PlainKey } from "../engine/messages.js";
import { dailySeed, dailySlot } from "../storage/daily.js";
import { Failure, orWarn } from "../storage/failure.js";
import { appendLines } from "../storage/files.js";
import { keepRecording } from "../storage/recording.js";
import type { Settings } from "../storage/settings.js";
import { SharedStore } from "../storage/shared-store.js";
import { listSlots, nameForCopy, type SavedGame } from "../storage/slot-list.js";
import { Slot, SlotInUse, withSlot } from "../storage/slots.js";
import { type Context, savesFolder } from "./context.js";
import { decisionLog } from "./decision-log.js";
import { modeEntry } from "./modes/index.js";
import { OpenGame } from "./open-game.js";
import { type Profile, readProfile } from "./profile.js";
import { adoptSave } from "./saved-games.js";
import { settingsFor } from "./settings.js";

/** Something to tell the player, and perhaps a way round it. */
export interface Notice extends Message {
  /** It is not trouble. */
  isGood?: boolean;
  offer?: {
    label: PlainKey;
    accept(): Promise<OpenGame | undefined>;
  };
}

export interface PlayOptions {
  seed?: string | undefined;
  code?: string | undefined;
  slot?: string | undefined;
  record?: string | undefined;
  daily?: boolean | undefined;
  short?: boolean | undefined;
  takeOver?: boolean | undefined;
}

function ownSlot({ seed, code, short }: PlayOptions): string {
  if (code !== undefined) return `code ${hashOf(code).slice(0, 6)}`;
  if (seed === undefined) return short ? "short" : "autosave";
  return `${short ? "short" : "seed"} ${seed}`;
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

  private readonly tell = (notice: Notice): void => {
    if (this.show) this.show(notice);
    else this.unseen.push(notice);
  };

  // A full disk fails on every decision, and is told once.
  private readonly warn = (failure: Failure): void => {
    if (!this.told.has(failure.message)) this.tell(failure);
    this.told.add(failure.message);
  };

  private get profile(): SharedStore {
    this.profileStore ??= new SharedStore(this.folder, "profile", this.warn);
    return this.profileStore;
  }

  /** Hands over what the player must be told, now and later. Returns the way to stop. */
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

  /** Newest first. */
  savedGames(): SavedGame[] {
    return listSlots(this.folder, MODES, this.warn);
  }

  remove(mode: Mode, slot: string): void {
    orWarn(this.tell, () => withSlot(this.folder, mode, slot, (held) => held.erase(), this.context.options));
  }

  /** Continues the slot, or starts a game in it. Undefined if it cannot, and a notice says why. */
  open(mode: Mode, slot?: string): Promise<OpenGame | undefined> {
    return this.playOrTell(mode, { slot });
  }

  /** For a game named on the command line, where a failure ends the command. Only a lock that may be left over is offered. */
  async start(mode: Mode, options: PlayOptions): Promise<OpenGame | undefined> {
    try {
      return await this.play(mode, options);
    } catch (error) {
      if (!(error instanceof SlotInUse) || error.holder.isVerified) throw error;
      this.tell(this.noticeOf(error, mode, options));
      return undefined;
    }
  }

  private async playOrTell(mode: Mode, options: PlayOptions): Promise<OpenGame | undefined> {
    try {
      return await this.play(mode, options);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.tell(this.noticeOf(error, mode, options));
      return undefined;
    }
  }

  private noticeOf(failure: Failure, mode: Mode, options: PlayOptions): Notice {
    if (failure instanceof SlotInUse) {
      const { pid, isVerified } = failure.holder;
      const key = isVerified ? "save.offer-take-over" : "save.offer-unlock";
      const accept = () => this.playOrTell(mode, { ...options, takeOver: true });
      return {
        ...message(key, { slot: failure.slot, pid: String(pid) }),
        offer: { label: "key.take-over", accept },
      };
    }
    if (failure.key !== "save.pack-gone") return failure;
    const accept = () => this.openCopy(mode, String(failure.params.slot));
    return { key: "save.offer-copy", params: failure.params, offer: { label: "key.open-copy", accept } };
  }

  /** The slot itself is left as it is, for when its pack comes back. */
  private async openCopy(mode: Mode, slot: string): Promise<OpenGame | undefined> {
    const copy = orWarn(this.tell, () => {
      const save = listSlots(this.folder, [mode]).find((listed) => listed.slot === slot)?.save;
      const name = nameForCopy(this.folder, mode, slot);
      if (save) adoptSave(this.context.options, name, save);
      return save && name;
    });
    return copy === undefined ? undefined : this.open(mode, copy);
  }

  /** A seed, a share code or a short game with no slot gets a slot of its own, so that it never replaces the autosave. */
  async play(
    mode: Mode,
    { seed, code, slot, record, daily, short, takeOver }: PlayOptions,
  ): Promise<OpenGame> {
    const { options } = this.context;
    const name = daily ? dailySlot(this.today()) : (slot ?? ownSlot({ seed, code, short }));
    const entry = modeEntry(mode);
    const game = await entry.game();
    const log = join(this.folder, "play-log", `${mode}.jsonl`);
    const opened = await OpenGame.open({
      mode,
      options,
      seed,
      code,
      short,
      record,
      profile: this.profile,
      slot: new Slot(this.folder, mode, name, { takeOver: takeOver || options.takeOver, warn: this.tell }),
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

  /** Writes the last pour, run or fight to a recording of its own, and says where. */
  keepLastTake(): void {
    const { current } = this;
    const take = current?.takes.last;
    if (!current || !take) return;
    orWarn(this.tell, () => {
      take.path ??= keepRecording(this.folder, take.kind, current.recordingOf(take));
      this.tell({ ...message("keep.kept", { path: take.path }), isGood: true });
    });
  }

  /** The seed of the day. */
  today(): string {
    return dailySeed();
  }

  progress(): Promise<Profile> {
    return readProfile(this.profile.values, this.content);
  }
}

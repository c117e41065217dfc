import { randomBytes } from "node:crypto";
import type { Content } from "../content/systems/index.js";
import type { Setup } from "../engine/game.js";
import { type Game, type Mode, type Step, step, type Typed } from "../engine/game.js";
import { copy } from "../engine/json.js";
import { Session } from "../engine/session.js";
import { decodeShare } from "../engine/share-code.js";
import { seedOfSlot } from "../storage/daily.js";
import { Failure, orWarn, type Warn } from "../storage/failure.js";
import { headerFor, Recorder } from "../storage/recording.js";
import type { Snapshot } from "../storage/save.js";
import type { SharedStore } from "../storage/shared-store.js";
import type { Slot } from "../storage/slots.js";
import type { Options } from "./context.js";
import { loadGame } from "./load-game.js";
import { packsOfSave, type RememberedPacks, remember } from "./packs.js";
import { progressIn } from "./profile.js";
import { firstBadField } from "./saved-games.js";
import { type Take, Takes } from "./takes.js";

export interface OpenOptions {
  mode: Mode;
  options: Options;
  profile: SharedStore;
  /** Without one, nothing is saved. */
  slot: Slot | undefined;
  seed: string | undefined;
  /** A share code, which names the seed too. */
  code?: string | undefined;
  /** A new campaign lasts one season. */
  short?: boolean | undefined;
  record: string | undefined;
  warn: Warn;
  /** `action` is missing for the start of a run. */
  onStep?(taken: Step<unknown, Typed>, action?: Typed): void;
  onClose?(): void;
}

function freshSeed(): string {
  return randomBytes(4).toString("hex");
}

/** A game being played: a session, with the slot, profile and recording that follow it. */
export class OpenGame {
  session: Session;
  readonly takes: Takes;
  private readonly dailySeed: string | undefined;
  private readonly shared: Setup<unknown> | undefined;
  /** The last save point, whether or not the disk took it. */
  private snapshot: Snapshot | undefined;
  private isSaved = true;
  /** The play since just before the last save, for the report of a crash. */
  private recent: { from: unknown; actions: Typed[] } = { from: undefined, actions: [] };
  private cachedProgress: { of: unknown; progress: unknown } | undefined;

  /** A save's packs open with it. The slot is closed if the game cannot be opened. */
  static async open(given: OpenOptions): Promise<OpenGame> {
    const { mode, options, slot, record, warn } = given;
    try {
      if (given.short && mode !== "campaign") throw new Failure("cli.short-needs-campaign", {}, 2);
      const { paths, missing } = packsOfSave(slot?.peek() ?? { packs: [] }, options);
      if (slot && missing[0]) throw new Failure("save.pack-gone", { slot: slot.name, path: missing[0] });
      const { game, content } = await loadGame(mode, paths, options.allowCode, warn);
      return new OpenGame(given, game, content, remember(paths), record ? new Recorder(record) : undefined);
    } catch (error) {
      slot?.close();
      throw error;
    }
  }

  private constructor(
    private readonly given: OpenOptions,
    private readonly game: Game,
    readonly content: Content,
    private readonly packs: RememberedPacks,
    private readonly recorder: Recorder | undefined,
  ) {
    this.takes = new Takes(game.mode);
    this.dailySeed = given.slot && seedOfSlot(given.slot.name);
    this.shared = given.code === undefined ? undefined : this.decode(given.code);
    const saved = given.slot && this.read(given.slot);
    this.snapshot = saved;
    this.session = saved
      ? this.follow(step(saved.state))
      : this.restart(this.shared?.seed ?? this.dailySeed ?? given.seed);
    const action = saved && game.onResume?.(saved.state, saved.crashed);
    if (action) this.session.send(action);
  }

  progress(): unknown {
    const { values } = this.given.profile;
    if (this.cachedProgress?.of !== values)
      this.cachedProgress = { of: values, progress: progressIn(values, this.game, this.content) };
    return this.cachedProgress.progress;
  }

  changeProgress(change: (progress: unknown) => unknown): void {
    const { game, content } = this;
    const progress = this.progress();
    if (change(progress) === progress) return;
    this.given.profile.update((values) => ({
      ...values,
      [game.mode]: change(progressIn(values, game, content)),
    }));
  }

  /** A new run in the same slot. */
  restart(seed: string = this.dailySeed ?? freshSeed()): Session {
    const setup =
      seed === this.shared?.seed
        ? copy(this.shared)
        : { seed, options: this.given.short ? { short: 1 } : {}, unlocks: copy(this.progress()) };
    const start = this.game.start(this.content, setup);
    this.session = this.follow(start);
    this.keep(start, true);
    return this.session;
  }

  /** Marks the last save, so that the game's own fault is not held against the player. */
  markCrashed(): void {
    if (this.snapshot) this.save({ ...this.snapshot, crashed: true });
  }

  /** A recording of the last moments, ending in the action that threw if one did. */
  lastMoments(): unknown[] {
    const { attempt } = this.session;
    return [this.header(this.recent.from), ...this.recent.actions, ...(attempt ? [attempt] : [])];
  }

  recordingOf({ from, actions }: Take): unknown[] {
    return [this.header(from), ...actions];
  }

  close(): void {
    this.retrySave();
    process.off("exit", this.retrySave);
    this.given.slot?.close();
    this.given.onClose?.();
  }

  /** As `close`, but a campaign that never got an owner is not kept. */
  leave(): void {
    if (this.game.mode === "campaign" && this.snapshot?.summary.status === "new") {
      this.snapshot = undefined;
      orWarn(this.given.warn, () => this.given.slot?.erase());
    }
    this.close();
  }

  private decode(code: string): Setup<unknown> {
    const setup = decodeShare(this.game, this.content, code, this.progress());
    if (!("fault" in setup)) return setup;
    if (setup.fault === "other-mode") throw new Failure("cli.code.other-mode", { mode: setup.mode }, 2);
    throw new Failure(`cli.code.${setup.fault}`, {}, 2);
  }

  private read(slot: Slot): Snapshot | undefined {
    let field: string | undefined;
    const { data, setAside } = slot.read((save) => {
      const state = this.game.restore(this.content, save.state);
      if (state !== undefined) return { ...save, state };
      field ??= firstBadField(this.game, save.state);
      return undefined;
    });
    const path = setAside.at(field ? -1 : 0);
    if (path === undefined) return data;
    const damage = { slot: slot.name, path, field: field ?? "none" };
    if (!data) throw new Failure("save.lost", damage);
    this.given.warn(new Failure("save.fell-back", damage));
    return data;
  }

  private header(state: unknown): unknown {
    return headerFor(this.game, this.content, this.packs.packs, state);
  }

  private follow(start: Step<unknown, Typed>): Session {
    const session = new Session(this.game, this.content, start);
    const record = (line: unknown): void => orWarn(this.given.warn, () => this.recorder?.append([line]));
    if (this.recorder) record(this.header(start.state));
    this.recent = { from: start.state, actions: [] };
    this.takes.forget();
    session.listen((action, taken) => {
      const isSavePoint = this.game.isSavePoint?.(action, taken) ?? true;
      if (isSavePoint) this.recent = { from: session.before, actions: [] };
      this.recent.actions.push(action);
      record(action);
      this.takes.follow(session.before, action, taken);
      this.keep(taken, isSavePoint, action);
    });
    return session;
  }

  private keep(taken: Step<unknown, Typed>, isSavePoint: boolean, action?: Typed): void {
    const { game, content } = this;
    const { state } = taken;
    // The profile first: killed between the two, a player takes one step again and loses no unlock.
    if (taken.events.length > 0)
      this.changeProgress((progress) => game.recordProgress(content, progress, taken));
    if (isSavePoint) this.save({ ...this.packs, summary: game.summary(state), crashed: false, state });
    this.given.onStep?.(taken, action);
  }

  private save(snapshot: Snapshot, warn = this.given.warn): void {
    this.snapshot = snapshot;
    this.isSaved = false;
    orWarn(warn, () => {
      this.given.slot?.write(snapshot);
      this.isSaved = true;
    });
    process.off("exit", this.retrySave);
    if (!this.isSaved) process.prependListener("exit", this.retrySave);
  }

  /** A player who was told that the disk is full may make room and then quit. That failure was already reported. */
  private readonly retrySave = (): void => {
    if (this.snapshot && !this.isSaved) this.save(this.snapshot, () => undefined);
  };
}

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Content } from "../content/systems/index.js";
import { type Game, type Mode, type Step, step, type Typed } from "../engine/game.js";
import { copy } from "../engine/json.js";
import { Session } from "../engine/session.js";
import { seedOfSlot } from "../storage/daily.js";
import { Failure } from "../storage/failure.js";
import { appendLines } from "../storage/lines.js";
import { checkAppendable, headerFor } from "../storage/recording.js";
import { orWarn, type SharedStore, type Warn } from "../storage/shared-store.js";
import type { Slot } from "../storage/slots.js";
import { loadGame } from "./load-game.js";
import { packsWith } from "./packs.js";
import { progressIn } from "./profile.js";

export interface OpenOptions {
  mode: Mode;
  allowCode: boolean | undefined;
  packs: string[];
  profile: SharedStore;
  /** Without one, nothing is saved. */
  slot: Slot | undefined;
  seed: string | undefined;
  record: string | undefined;
  warn: Warn;
  onClose?(): void;
  /** `action` is missing for the start of a run. */
  onStep?(taken: Step<unknown, Typed>, action?: Typed): void;
}

function freshSeed(): string {
  return randomBytes(4).toString("hex");
}

/** A game being played: a session, with the slot, profile and recording that follow it. */
export class OpenGame {
  session: Session;
  /** The play since just before the last save, for the report of a crash. */
  private trail: { from: unknown; actions: Typed[] } = { from: undefined, actions: [] };

  /** A save's packs open with it. */
  static async open(options: OpenOptions): Promise<OpenGame> {
    try {
      if (options.record) checkAppendable(options.record);
      const saved = options.slot?.peek()?.packs ?? [];
      const gone = saved.find((pack) => !existsSync(pack));
      if (gone) throw new Failure("save.pack-gone", { slot: options.slot?.name ?? "", path: gone });
      const packs = packsWith(saved, options.packs);
      const { game, content } = await loadGame(options.mode, packs, options.allowCode, options.warn);
      return new OpenGame({ ...options, game, packs: packs.map((pack) => resolve(pack)) }, content);
    } catch (error) {
      options.slot?.close();
      throw error;
    }
  }

  private constructor(
    private readonly options: OpenOptions & { game: Game },
    readonly content: Content,
  ) {
    const { game, slot, warn } = options;
    const reading = slot?.read((save) => {
      const state = game.restore(content, save.state);
      return state === undefined ? undefined : { state, crashed: save.crashed };
    });
    const { data: saved, setAside: [path] = [] } = reading ?? {};
    if (path) {
      const failure = new Failure(saved ? "save.fell-back" : "save.lost", { slot: slot?.name ?? "", path });
      if (!saved) throw failure;
      warn(failure);
    }
    this.session = saved ? this.follow(step(saved.state)) : this.restart(options.seed);
    const action = saved && game.onResume?.(saved.state, saved.crashed);
    if (action) this.session.send(action);
  }

  progress(): unknown {
    return progressIn(this.options.profile.values, this.options.game, this.content);
  }

  changeProgress(change: (progress: unknown) => unknown): void {
    const { game, profile } = this.options;
    const progress = this.progress();
    if (change(progress) === progress) return;
    profile.update((values) => ({ ...values, [game.mode]: change(progressIn(values, game, this.content)) }));
  }

  restart(seed: string = seedOfSlot(this.options.slot?.name ?? "") ?? freshSeed()): Session {
    const start = this.options.game.start(this.content, {
      seed,
      options: {},
      unlocks: copy(this.progress()),
    });
    this.session = this.follow(start);
    this.keep(start, true);
    return this.session;
  }

  /** Marks the last save, so that the game's own fault is not held against the player. */
  markCrashed(): void {
    const { slot, warn } = this.options;
    const last = slot?.peek();
    if (last) orWarn(warn, () => slot?.write({ ...last, crashed: true }));
  }

  /** A recording of the last moments, ending in the action that threw if one did. */
  lastMoments(): unknown[] {
    const { game, packs } = this.options;
    const { attempt } = this.session;
    return [
      headerFor(game, this.content, packs, this.trail.from),
      ...this.trail.actions,
      ...(attempt ? [attempt] : []),
    ];
  }

  close(): void {
    this.options.slot?.close();
    this.options.onClose?.();
  }

  private follow(start: Step<unknown, Typed>): Session {
    const { game, record, packs, warn } = this.options;
    const session = new Session(game, this.content, start);
    if (record) appendLines(record, [headerFor(game, this.content, packs, start.state)]);
    this.trail = { from: start.state, actions: [] };
    session.listen((action, taken) => {
      const isSavePoint = game.isSavePoint?.(action, taken) ?? true;
      if (isSavePoint) this.trail = { from: session.before, actions: [] };
      this.trail.actions.push(action);
      if (record) orWarn(warn, () => appendLines(record, [action]));
      this.keep(taken, isSavePoint, action);
    });
    return session;
  }

  private keep(taken: Step<unknown, Typed>, isSavePoint: boolean, action?: Typed): void {
    const { game, slot, packs, warn, onStep } = this.options;
    const { state } = taken;
    // The profile first: killed between the two, a player takes one step again and loses no unlock.
    if (taken.events.length > 0)
      this.changeProgress((progress) => game.recordProgress(this.content, progress, taken));
    if (isSavePoint)
      orWarn(warn, () => slot?.write({ packs, summary: game.summary(state), crashed: false, state }));
    onStep?.(taken, action);
  }
}

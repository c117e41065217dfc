import type { DOMElement } from "ink";
import type { RefObject } from "react";
import { type Keymap, meaningOf } from "../../content/controls.js";
import { Cells, type Rect } from "../../terminal/cells.js";
import type { Clock } from "../../terminal/clock.js";
import { readFrame } from "../../terminal/frame.js";
import type { Input, Key, Mouse } from "../../terminal/input.js";
import { keysBehind } from "../../terminal/jamo.js";
import type { Point } from "../../terminal/painter.js";
import { THEME } from "../../text/theme.js";
import { CONTRAST_THEME, contrasted } from "../contrast.js";
import { Surface } from "../scene/surface.js";
import { contains, overlap, rectOf } from "./geometry.js";
import { act } from "./memory-ink.js";
import { tooSmallNotice } from "./too-small.js";

export const SMALLEST = { columns: 80, rows: 24 } as const;

/** How far what lies under a centred overlay fades into the background. */
const FADE = 0.5;

export interface Binding {
  /** Controls, which the player can move, and fixed keys as `Key.key` names them. `run` is told which. */
  keys: readonly string[];
  /** What it does, for the bottom line. A binding with no label is not listed. */
  label?: string | undefined;
  /** How the bottom line names the keys, if not by the first of them: in words, or by these of them. */
  shown?: string | readonly string[];
  run(key: string): void;
}

/** Whatever a mounted component asks of the stage. Only actors on the top layer get input. */
export interface Actor {
  layer: number;
  box?: RefObject<DOMElement | null>;
  /** This actor's box is the whole of its layer, to be shown over the layers below. */
  floats?: "centre" | "bottom";
  bindings?: readonly Binding[];
  /** Its bindings come after those of the parts inside it, which win a key that both want. */
  outer?: boolean;
  /** Sees input before any binding does, key releases included. True if it took the input. */
  input?(input: Input): boolean;
  /** A press or a wheel turn inside the box, counted from the box's own top left. */
  mouse?(mouse: Mouse): void;
  paint?(surface: Surface): void;
  /** The column of the box in which the real cursor stands. */
  cursor?: number;
  /** A resize, a suspend or lost focus. */
  interrupt?(): void;
  /** Text that did not fit. Tests look for these. */
  clipped?: string | undefined;
}

export interface Device {
  columns: number;
  rows: number;
  /** No colour, or symbols two cells wide: scenes must be ASCII whatever the settings say. */
  needsAscii: boolean;
  keyReleases: boolean;
}

export interface Outlet {
  /** Something changed: `compose` should be called soon. */
  invalidate(): void;
  bell(): void;
}

/** Between Ink and the terminal: joins the frame, canvases and overlays, and hands out input. */
export class Stage {
  readonly actors = new Set<RefObject<Actor>>();
  cursor: Point | undefined;
  /** Frames were dropped in the last second, so a scene should leave out what only decorates. */
  congested = false;
  /** Set by the app, from the settings and in the player's language. */
  asciiOnly = false;
  smallNotice = "";
  keymap: Keymap = {};
  private highContrast = false;
  private frame = "";
  private source: Cells | undefined;
  private screen: Cells | undefined;
  private readonly watchers = new Set<() => void>();

  constructor(
    public device: Device,
    readonly clock: Clock,
    readonly outlet: Outlet,
  ) {}

  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  notify(): void {
    for (const watcher of this.watchers) watcher();
    this.outlet.invalidate();
  }

  get tooSmall(): boolean {
    return this.device.columns < SMALLEST.columns || this.device.rows < SMALLEST.rows;
  }

  /** What screens lay themselves out in, even while the window is smaller. */
  get area(): Rect {
    const { columns, rows } = this.device;
    return { x: 0, y: 0, width: Math.max(columns, SMALLEST.columns), height: Math.max(rows, SMALLEST.rows) };
  }

  setDevice(device: Device): void {
    this.device = device;
    this.source = undefined;
    act(() => this.notify());
  }

  setContrast(high: boolean): void {
    if (high !== this.highContrast) this.source = undefined;
    this.highContrast = high;
  }

  setFrame(frame: string): void {
    if (frame === this.frame) return;
    this.frame = frame;
    this.source = undefined;
    this.outlet.invalidate();
  }

  interrupt(): void {
    act(() => {
      for (const actor of this.all()) actor.interrupt?.();
    });
  }

  all(): Actor[] {
    return Array.from(this.actors, ({ current }) => current);
  }

  topLayer(): number {
    return Math.max(0, ...this.all().map(({ layer, floats }) => (floats ? layer : 0)));
  }

  bindings(): Binding[] {
    const innerFirst = this.listening().sort((a, b) => Number(a.outer ?? false) - Number(b.outer ?? false));
    return innerFirst.flatMap(({ bindings = [] }) => bindings);
  }

  private listening(): Actor[] {
    const top = this.topLayer();
    return this.all().filter(({ layer }) => layer === top || layer === ALWAYS);
  }

  /** Ink draws each overlay below the screen. This is where it was drawn and where it is shown. */
  private placement(layer: number): { drawn: Rect; shown: Rect } {
    const { area } = this;
    const overlay = this.all().find((actor) => actor.floats && actor.layer === layer);
    if (!overlay?.box?.current) return { drawn: area, shown: area };
    const drawn = rectOf(overlay.box.current);
    drawn.width = Math.min(drawn.width, area.width);
    drawn.height = Math.min(drawn.height, area.height - 1);
    const spare = area.height - 1 - drawn.height;
    const y = overlay.floats === "bottom" ? spare : Math.ceil(spare / 2);
    return { drawn, shown: { ...drawn, x: (area.width - drawn.width) >> 1, y } };
  }

  private rectOnScreen(actor: Actor): Rect | undefined {
    if (!actor.box?.current) return undefined;
    const rect = rectOf(actor.box.current);
    const { drawn, shown } = this.placement(actor.layer);
    return { ...rect, x: rect.x - drawn.x + shown.x, y: rect.y - drawn.y + shown.y };
  }

  compose(): Cells {
    const { area } = this;
    this.cursor = undefined;
    if (this.tooSmall) return tooSmallNotice(this.device, SMALLEST, this.smallNotice);
    if (!this.source) {
      this.source = new Cells(area.width, Math.max(area.height, this.frame.split("\n").length));
      readFrame(this.frame, this.source, THEME.ink, THEME.paper);
      for (const colours of this.highContrast ? [this.source.fg, this.source.bg] : [])
        colours.set(colours.map((colour) => contrasted(colour)));
    }
    if (this.screen?.width !== area.width || this.screen.height !== area.height) {
      this.screen = new Cells(area.width, area.height);
    }
    const actors = this.all();
    const layers = [0, ...actors.filter(({ floats }) => floats).map(({ layer }) => layer)].sort(
      (a, b) => a - b,
    );
    for (const layer of layers) {
      const { drawn, shown } = this.placement(layer);
      // The top and bottom lines stay bright: they still say where you are and what to press.
      if (layer > 0 && shown.y + shown.height < area.height - 1)
        this.screen.fade(1, area.height - 1, (this.highContrast ? CONTRAST_THEME : THEME).paper, FADE);
      const visible = overlap(drawn, { x: 0, y: 0, width: this.source.width, height: this.source.height });
      if (visible.width > 0) this.screen.blit(this.source, visible, shown.x, shown.y);
      for (const actor of actors) {
        const rect = actor.paint && actor.layer === layer ? this.rectOnScreen(actor) : undefined;
        if (rect) actor.paint?.(new Surface(this.screen, overlap(rect, shown), this.highContrast));
      }
    }
    const typing = this.listening().find(({ cursor }) => cursor !== undefined);
    const field = typing && this.rectOnScreen(typing);
    this.cursor = field && { x: field.x + (typing.cursor ?? 0), y: field.y };
    return this.screen;
  }

  dispatch(input: Input): void {
    if (input.type === "focus" && !input.focused) this.interrupt();
    // Nothing is decided blind.
    if (this.tooSmall) return;
    let taken = false;
    act(() => {
      taken = this.listening().some((actor) => actor.input?.(input));
    });
    if (!taken && input.type === "key") this.press(input);
    if (!taken && input.type === "mouse") act(() => this.click(input));
    // A canvas may show what the input did without any state in React changing.
    this.outlet.invalidate();
  }

  private press(key: Key): void {
    if (key.phase === "release" || key.ctrl || key.alt) return;
    for (const pressed of keysBehind(key.key)) {
      const found = this.bindingOf(pressed);
      if (found) act(() => found.binding.run(found.name));
    }
  }

  /** For raw input: which of these controls a key is. */
  meaningOf({ key }: Key, among: readonly string[]): string | undefined {
    return meaningOf(this.keymap, keysBehind(key).at(-1) ?? key, among);
  }

  /** What a key would do now, and the name by which the binding knows it. */
  bindingOf(key: string): { binding: Binding; name: string } | undefined {
    const bindings = this.bindings();
    const name = meaningOf(
      this.keymap,
      key,
      bindings.flatMap(({ keys }) => keys),
    );
    const binding = bindings.find(({ keys }) => name !== undefined && keys.includes(name));
    return binding && name !== undefined ? { binding, name } : undefined;
  }

  private click(mouse: Mouse): void {
    if (mouse.phase !== "press") return;
    for (const actor of this.listening()) {
      const rect = actor.mouse && this.rectOnScreen(actor);
      if (!rect || !contains(rect, mouse.x, mouse.y)) continue;
      actor.mouse?.({ ...mouse, x: mouse.x - rect.x, y: mouse.y - rect.y });
      return;
    }
  }
}

/** The layer of the bottom line, which takes clicks whatever is on top. */
export const ALWAYS = -1;

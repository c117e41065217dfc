import type { RefObject } from "react";
import type { Cells, Rect } from "../../terminal/cells.js";
import type { Clock } from "../../terminal/clock.js";
import type { Input } from "../../terminal/input.js";
import type { Point } from "../../terminal/painter.js";
import { Composer } from "./composer.js";
import { InputRouter } from "./input-router.js";
import { act } from "./memory-ink.js";
import { DEFAULT_SETTINGS, type Device, type DisplaySettings, SMALLEST } from "./settings.js";
import { ALWAYS, type Binding, type Widget } from "./widget.js";

export interface Outlet {
  /** Something changed: `compose` should be called soon. */
  invalidate(): void;
  bell(): void;
}

/** Between Ink and the terminal. It holds the mounted widgets, for its composer to draw and its router to give input. */
export class Display {
  readonly widgets = new Set<RefObject<Widget>>();
  readonly composer: Composer = new Composer(this);
  readonly input: InputRouter = new InputRouter(this);
  settings: DisplaySettings = DEFAULT_SETTINGS;
  /** Frames were dropped in the last second, so a scene should leave out what only decorates. */
  congested = false;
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
    this.composer.forget();
    act(() => this.notify());
  }

  setSettings(settings: DisplaySettings): void {
    this.settings = settings;
    this.composer.forget();
    this.notify();
  }

  interrupt(): void {
    act(() => {
      for (const widget of this.all()) widget.interrupt?.();
    });
  }

  all(): Widget[] {
    return Array.from(this.widgets, ({ current }) => current);
  }

  topLayer(): number {
    return Math.max(0, ...this.all().map(({ layer, floats }) => (floats ? layer : 0)));
  }

  bindings(): Binding[] {
    const rank = ({ outer, last }: Widget): number => (last ? 2 : Number(outer ?? false));
    const innerFirst = this.listening().sort((a, b) => rank(a) - rank(b));
    return innerFirst.flatMap(({ bindings = [] }) => bindings);
  }

  /** The widgets that get input. */
  listening(): Widget[] {
    const top = this.topLayer();
    return this.all().filter(({ layer }) => layer === top || layer === ALWAYS);
  }

  compose(): Cells {
    return this.composer.compose();
  }

  /** Where the real cursor stands on the screen last composed, if a text field has it. */
  get cursor(): Point | undefined {
    return this.composer.cursor;
  }

  dispatch(input: Input): void {
    this.input.dispatch(input);
  }
}

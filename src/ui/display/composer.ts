import { Cells, type Rect } from "../../terminal/cells.js";
import { readFrame } from "../../terminal/frame.js";
import type { Point } from "../../terminal/painter.js";
import { THEME } from "../../text/theme.js";
import { CONTRAST_THEME, contrasted } from "../contrast.js";
import { Surface } from "../scene/surface.js";
import { overlap, rectOf } from "./geometry.js";
import { type Device, type DisplaySettings, SMALLEST } from "./settings.js";
import { tooSmallNotice } from "./too-small.js";
import type { Widget } from "./widget.js";

/** How far what lies under a centred overlay fades into the background. */
const FADE = 0.5;

/** What the composer and the input router read of the display. */
export interface Layout {
  readonly device: Device;
  readonly settings: DisplaySettings;
  readonly area: Rect;
  readonly tooSmall: boolean;
  all(): Widget[];
  listening(): Widget[];
}

/** Ink draws each overlay below the screen. This is where it was drawn and where it is shown. */
function placement(layout: Layout, layer: number): { drawn: Rect; shown: Rect } {
  const { area } = layout;
  const overlay = layout.all().find((widget) => widget.floats && widget.layer === layer);
  if (!overlay?.box?.current) return { drawn: area, shown: area };
  const drawn = rectOf(overlay.box.current);
  drawn.width = Math.min(drawn.width, area.width);
  drawn.height = Math.min(drawn.height, area.height - 1);
  const spare = area.height - 1 - drawn.height;
  const y = overlay.floats === "bottom" ? spare : Math.ceil(spare / 2);
  return { drawn, shown: { ...drawn, x: (area.width - drawn.width) >> 1, y } };
}

export function rectOnScreen(layout: Layout, widget: Widget): Rect | undefined {
  if (!widget.box?.current) return undefined;
  const rect = rectOf(widget.box.current);
  const { drawn, shown } = placement(layout, widget.layer);
  return { ...rect, x: rect.x - drawn.x + shown.x, y: rect.y - drawn.y + shown.y };
}

/** Joins Ink's frame, the canvases and the overlays into one screen of cells. */
export class Composer {
  cursor: Point | undefined;
  private frame = "";
  /** The frame as cells, kept until it, the window or the settings change. */
  private source: Cells | undefined;
  private screen: Cells | undefined;

  constructor(private readonly layout: Layout) {}

  /** True if this frame differs from the last. */
  setFrame(frame: string): boolean {
    if (frame === this.frame) return false;
    this.frame = frame;
    this.forget();
    return true;
  }

  forget(): void {
    this.source = undefined;
  }

  compose(): Cells {
    const { layout } = this;
    const { area, settings } = layout;
    this.cursor = undefined;
    if (layout.tooSmall) return tooSmallNotice(layout.device, SMALLEST, settings.smallNotice);
    this.source ??= this.readSource();
    if (this.screen?.width !== area.width || this.screen.height !== area.height) {
      this.screen = new Cells(area.width, area.height);
    }
    const widgets = layout.all();
    const layers = [0, ...widgets.filter(({ floats }) => floats).map(({ layer }) => layer)].sort(
      (a, b) => a - b,
    );
    for (const layer of layers) {
      const { drawn, shown } = placement(layout, layer);
      // The top and bottom lines stay bright: they still say where you are and what to press.
      if (layer > 0 && shown.y + shown.height < area.height - 1)
        this.screen.fade(1, area.height - 1, (settings.highContrast ? CONTRAST_THEME : THEME).paper, FADE);
      const visible = overlap(drawn, { x: 0, y: 0, width: this.source.width, height: this.source.height });
      if (visible.width > 0) this.screen.blit(this.source, visible, shown.x, shown.y);
      for (const widget of widgets) {
        const rect = widget.paint && widget.layer === layer ? rectOnScreen(layout, widget) : undefined;
        if (rect) widget.paint?.(new Surface(this.screen, overlap(rect, shown), settings.highContrast));
      }
    }
    const typing = layout.listening().find(({ cursor }) => cursor !== undefined);
    const field = typing && rectOnScreen(layout, typing);
    this.cursor = field && { x: field.x + (typing.cursor ?? 0), y: field.y };
    return this.screen;
  }

  private readSource(): Cells {
    const { area, settings } = this.layout;
    const source = new Cells(area.width, Math.max(area.height, this.frame.split("\n").length));
    readFrame(this.frame, source, THEME.ink, THEME.paper);
    for (const colours of settings.highContrast ? [source.fg, source.bg] : [])
      colours.set(colours.map((colour) => contrasted(colour)));
    return source;
  }
}

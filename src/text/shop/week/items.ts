// What the week's pages are made of.

import type { CampaignContext } from "../../campaign/context.js";
import type { Place } from "../../campaign/introductions.js";
import type { MenuItem } from "../../menu-item.js";
import type { Spans } from "../../spans.js";

/** A choice with what there is to say of it. `about` is prose, and `facts` are phrases. */
export interface WeekItem extends MenuItem {
  about?: string | undefined;
  facts?: Spans[];
  /** For `--plain`, in place of a label that is laid out in columns. */
  spoken?: string;
  /** Lines that show what it would do. On screen they take the place of `about`. */
  preview?(): Spans[];
}

/** A choice that needs a list of its own. The list is made when it is opened. */
export interface Picker {
  title: string;
  /** What its marks mean, on screen. */
  legend?: string;
  /** Above the list, and the same for `--plain` where they are laid out in columns. */
  lines?: Spans[];
  spoken?: Spans[];
  /** The id to start on. */
  initial?: string | undefined;
  items: WeekItem[];
  /** It gains a part with each idea that it introduces, so it is made again. */
  introduces?: { at: Place; remade(context: CampaignContext): Picker };
}
export type OpenPicker = (picker: Picker) => void;

/** Cells inside a picker's frame. */
export const PICKER_WIDTH = 76;
/** Cells of the word that begins a row of the board. */
export const ROW_LABEL = 9;

import type { ShopPicture } from "../../../engine/campaign/picture-state.js";
import type { ShopAction } from "../../../engine/shop/actions.js";
import type { Gain } from "../../../engine/shop/premises/estimate.js";
import type { CampaignContext } from "../../campaign/context.js";
import type { MenuItem } from "../../menu-item.js";
import { prose, type Spans } from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { profitFigure } from "../figures.js";

/** One line of a list about the premises or their people. The screen and the plain mode walk the same lists. */
export interface Entry extends MenuItem {
  /** What there is to say of it. What matters least comes last. */
  lines(width: number): Spans[];
  /** What Enter does, for the bottom line. */
  verb?: string;
  /** The number that gives a person's face. */
  look?: number;
  /** What the shop would look like with it, and the id of the fitting to point at. */
  picture?(now: ShopPicture): ShopPicture;
  marked?: string;
  /** A list inside it. Taking one of those returns to this list, unless it `stays`. */
  inside?(): Entry[];
  stays?: boolean;
  /** A second thing to do with it, on a key of its own. */
  other?: { label: string; run(): void };
}

export interface EntryList {
  id: string;
  name: string;
  entries: Entry[];
  /** Said in place of the entries when there are none. */
  empty: string;
}

/** A question whose safe answer comes first. */
export function confirming(
  context: CampaignContext,
  question: string,
  yes: string,
  action: ShopAction,
): Entry[] {
  const lines = (width: number): Spans[] => prose(question, width, THEME.warn);
  return [
    { id: "no", label: context.t("common.cancel"), lines, run: () => undefined },
    { id: "yes", label: yes, lines, ...actionItem(context, action) },
  ];
}

/** What to ask first, if a purchase takes most of the cash. */
export function purchaseQuestion(
  { campaign, t }: CampaignContext,
  name: string,
  priceWon: number,
): string | undefined {
  const leftWon = campaign.shopState.cash - priceWon;
  return leftWon < priceWon ? t("fit.buy-text", { name, priceWon, leftWon }) : undefined;
}

/** Estimates are rounded to this many won. */
const ROUGHLY = 1000;

export function dailyGain({ t }: CampaignContext, won: Gain["profit"]): Spans {
  return profitFigure(Math.round(won / ROUGHLY) * ROUGHLY, t.wonShort);
}

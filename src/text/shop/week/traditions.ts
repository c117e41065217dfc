// The traditions that dice can go into, and those that are on the wall.

import { entry } from "../../../engine/entries.js";
import { daysLeft, daysToSunday, hasArrived } from "../../../engine/shop/calendar.js";
import type { Shop } from "../../../engine/shop/state.js";
import type { Making } from "../../../engine/shop/week/state.js";
import {
  type Building,
  emptySlots,
  needsRoom,
  slotFor,
  wallPlaces,
} from "../../../engine/shop/week/traditions.js";
import type { CampaignContext } from "../../campaign/context.js";
import {
  bold,
  cell,
  clipSpans,
  DOT,
  dim,
  flow,
  gold,
  good,
  heading,
  joined,
  prose,
  type Spans,
  styled,
  warn,
} from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { powerPhrases } from "../premises/powers.js";
import { placeName } from "./die-places.js";
import { type OpenPicker, PICKER_WIDTH, type Picker, type WeekItem } from "./items.js";

const [NAME_WIDTH, SLOT_WIDTH] = [20, 7];

/** A short game's end comes before some deals do. */
function daysToBuild(shop: Shop): number {
  return shop.shopState.short ? daysLeft(shop) : Number.POSITIVE_INFINITY;
}

function givenBy({ campaign, words }: CampaignContext, id: string): Spans[] {
  return powerPhrases(words, entry(campaign.content.traditions, id).powers);
}

/** Puts the die in, and marks the moment if it is the last. */
function building(
  context: CampaignContext,
  action: Building,
  pick: OpenPicker,
): Pick<WeekItem, "refusal" | "run"> {
  const { campaign, t } = context;
  const { name, about } = entry(campaign.content.traditions, action.tradition);
  const making = campaign.shopState.traditions.open.find(({ id }) => id === action.tradition);
  const { refusal, run } = actionItem(context, { type: "buildTradition", ...action });
  const lines = [
    ...prose(t("news.traditionMade", { name: t.text(name) }), PICKER_WIDTH, THEME.gold),
    ...prose(t.text(about), PICKER_WIDTH),
    "",
    ...flow(givenBy(context, action.tradition), DOT, PICKER_WIDTH),
    "",
  ];
  return {
    refusal,
    run() {
      run();
      if (making && emptySlots(making) === 1)
        pick({ title: t("week.tradition.made"), lines, items: [{ id: "on", label: t("key.continue") }] });
    },
  };
}

function replacing(context: CampaignContext, die: number, tradition: string, pick: OpenPicker): Picker {
  const { campaign, t, words } = context;
  return {
    title: t("week.tradition.replace", { name: words.name("traditions", tradition) }),
    lines: flow(givenBy(context, tradition), DOT, PICKER_WIDTH),
    items: campaign.shopState.traditions.held.map((replace) => ({
      id: replace,
      label: words.name("traditions", replace),
      facts: givenBy(context, replace),
      ...building(context, { die, tradition, replace }, pick),
    })),
  };
}

function fittingDice(context: CampaignContext, making: Making, pick: OpenPicker): WeekItem[] {
  const { campaign, t } = context;
  const left = emptySlots(making) - 1;
  return campaign.shopState.week.dice.flatMap(({ roll, spent, use }, die): WeekItem[] => {
    const slot = spent ? undefined : making.slots[slotFor(campaign, making, roll)];
    if (!slot) return [];
    return [
      {
        id: String(die),
        label: [bold(String(roll)), dim(` → ${slot.min}-${slot.max}`)],
        right: use && warn(t("week.die.leaves", { place: placeName(context, use) })),
        about: t("week.tradition.left", { left }),
        ...(needsRoom(campaign, making)
          ? { run: () => pick(replacing(context, die, making.id, pick)) }
          : building(context, { die, tradition: making.id }, pick)),
      },
    ];
  });
}

function makingItem(context: CampaignContext, making: Making, pick: OpenPicker, indent: number): WeekItem {
  const { campaign, t } = context;
  const { content, shopState } = campaign;
  const { name, about } = entry(content.traditions, making.id);
  const dice = fittingDice(context, making, pick);
  const reached = shopState.week.dice.map(({ roll, spent }) =>
    spent ? -1 : slotFor(campaign, making, roll),
  );
  const slots = making.slots.map(({ min, max, isFilled }, at) =>
    cell(
      isFilled ? good("✓") : reached.includes(at) ? bold(gold(`${min}-${max}!`)) : dim(`${min}-${max}`),
      SLOT_WIDTH,
    ),
  );
  const days = Math.min(shopState.traditions.nextDeal - shopState.day, daysToBuild(campaign));
  const places = { held: shopState.traditions.held.length, places: wallPlaces(campaign) };
  return {
    id: `tradition ${making.id}`,
    label: [
      cell(styled(t("week.tradition", { days }), { colour: THEME.spirit }), indent),
      cell(clipSpans(t.text(name), NAME_WIDTH - 1), NAME_WIDTH),
      slots,
    ],
    spoken: t("week.tradition.spoken", {
      name: t.text(name),
      days,
      slots: making.slots.flatMap(({ min, max, isFilled }) => (isFilled ? [] : `${min}-${max}`)).join(", "),
    }),
    about: t.text(about),
    facts: [
      ...givenBy(context, making.id),
      shopState.traditions.held.length === 0 && dim(t("week.tradition.slots")),
      context.shows("wall") && dim(`${t("week.traditions")}: ${t("week.tradition.wall", places)}`),
    ],
    refusal: dice.length === 0 ? t("week.opening.no-fit") : undefined,
    run: () =>
      pick({ title: t.text(name), lines: flow(givenBy(context, making.id), DOT, PICKER_WIDTH), items: dice }),
  };
}

/** `indent` is the cells before a name. */
export function traditionItems(context: CampaignContext, pick: OpenPicker, indent: number): WeekItem[] {
  return context.campaign.shopState.traditions.open.map((making) =>
    makingItem(context, making, pick, indent),
  );
}

/** What is on the wall, how to get another place, and when more come. */
export function wallLines(context: CampaignContext, width: number): Spans[] {
  const { campaign, t, words } = context;
  const { held, nextDeal } = campaign.shopState.traditions;
  if (!hasArrived(campaign, "traditions") || !context.shows("wall")) return [];
  const today = campaign.shopState.day;
  const day = Math.max(nextDeal, today + daysToSunday(campaign).length);
  return [
    heading(
      t("week.traditions"),
      width,
      t("week.tradition.wall", { held: held.length, places: wallPlaces(campaign) }),
    ),
    ...held.flatMap((id) =>
      flow([gold(words.name("traditions", id)), joined(givenBy(context, id), DOT)], DOT, width),
    ),
    ...prose(
      `${t("week.traditions.more")} ${day - today < daysToBuild(campaign) ? t("week.traditions.next", { day }) : ""}`,
      width,
      THEME.dim,
    ),
    "",
  ];
}

import { type Context, savesFolder } from "../../app/context.js";
import { packsOfSave, playableContent } from "../../app/packs.js";
import { nextOf } from "../../content/systems/campaign/links.js";
import type { Translator } from "../../content/translator.js";
import { campaign as game } from "../../engine/campaign/index.js";
import { conditionHolds } from "../../engine/campaign/terms.js";
import {
  type Campaign,
  type CampaignStoryEvent,
  campaignOf,
  type Story,
} from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { seasonOf, weekdayOf } from "../../engine/shop/calendar.js";
import { MEASURES, type Measure } from "../../engine/shop/conditions.js";
import { Failure } from "../../storage/failure.js";
import { listSlots } from "../../storage/slot-list.js";
import { inert } from "../../terminal/text.js";
import { printJson } from "../print.js";
import { unknownId } from "../unknown-id.js";

interface Reason {
  holds: boolean;
  text: string;
  /** The parts of an `all`, an `any` or a `not`. */
  parts?: Reason[];
}

const asYaml = (value: unknown): string => JSON.stringify(value).replaceAll('"', "").replace(/[:,]/g, "$& ");

function valueNow(campaign: Campaign, term: string): unknown {
  const { shopState } = campaign;
  if (term in MEASURES) return MEASURES[term as Measure](campaign);
  const others: Record<string, unknown> = {
    season: seasonOf(campaign),
    weekday: weekdayOf(shopState.day),
    character: shopState.character,
    stat: shopState.stats,
    research: shopState.levels,
  };
  return others[term];
}

function conditionReasons(campaign: Campaign, condition: Story["condition"], t: Translator): Reason[] {
  return Object.entries(condition).map(([term, argument]) => {
    const holds = conditionHolds(campaign, { [term]: argument });
    if (["all", "any", "not"].includes(term)) {
      const parts = ([argument].flat() as Story["condition"][]).flatMap((part) =>
        conditionReasons(campaign, part, t),
      );
      return { holds, text: `${term}:`, parts };
    }
    const now = valueNow(campaign, term);
    return {
      holds,
      text: `${term}: ${asYaml(argument)}${now === undefined ? "" : `  ${t("explain.now", { value: asYaml(now) })}`}`,
    };
  });
}

/** What the schedule asks of an event, apart from its own condition. */
function scheduleReasons(
  { content, shopState, campaignState }: Campaign,
  event: CampaignStoryEvent,
  t: Translator,
): Reason[] {
  const { id, kind, trigger, once, cooldown, chance } = event;
  const last = campaignState.events.seen[id];
  const queued = campaignState.events.queue.find((each) => each.event === id);
  const spent = (once || kind === "crisis") && last !== undefined;
  if (spent) return [{ holds: false, text: t("explain.spent", { day: last }) }];
  if (queued) return [{ holds: true, text: t("explain.queued", { day: queued.due }) }];
  if (trigger) return [{ holds: false, text: t("explain.trigger", { trigger }) }];
  if (kind === "chain") {
    const starters = content.events.filter((other) =>
      nextOf(content.favours, other).some((next) => next.event === id),
    );
    return [
      {
        holds: false,
        text: t("explain.chain", { events: starters.map((other) => other.id).join(", ") || "-" }),
      },
    ];
  }
  const ready = last === undefined ? 0 : last + cooldown;
  return [
    {
      holds: shopState.day >= ready,
      text: last === undefined ? t("explain.unseen") : t("explain.cooldown", { day: last, ready }),
    },
    { holds: chance > 0, text: t(kind === "daily" ? "explain.daily" : "explain.chance", { chance }) },
  ];
}

function lines(reasons: Reason[], indent: string): string[] {
  return reasons.flatMap(({ holds, text, parts = [] }) => [
    `${indent}${holds ? "✓" : "✗"} ${text}`,
    ...lines(parts, `${indent}  `),
  ]);
}

/** Why an event can or cannot happen in a slot as it stands. With no slot, the one played last. */
export async function explain({ options, t }: Context, id: string, slot: string | undefined): Promise<void> {
  const found = listSlots(savesFolder(options), ["campaign"]).find(
    (each) => slot === undefined || each.slot === slot,
  );
  const content = await playableContent(packsOfSave(found?.save ?? { packs: [] }, options).paths);
  const event = findEntry(content.events, id);
  if (!event)
    throw unknownId(
      "cli.no-such-event",
      id,
      content.events.map((each) => each.id),
    );
  if (!found)
    throw slot === undefined
      ? new Failure("saves.none", { path: savesFolder(options) })
      : new Failure("saves.no-such-slot", { slot });
  const whole = game.restore(content, found.save?.state);
  const campaign = whole && campaignOf(content, whole);
  if (!campaign)
    throw new Failure(whole ? "refusal.pick-character" : "saves.unreadable", { slot: found.slot });

  const reasons = [
    ...conditionReasons(campaign, event.when ?? {}, t),
    ...scheduleReasons(campaign, event, t),
  ];
  const canFire = reasons.every(({ holds }) => holds);
  const heading = { id, slot: found.slot, day: campaign.shopState.day };
  if (options.json) printJson({ ...heading, canFire, reasons });
  else
    process.stdout.write(
      `${[t(canFire ? "explain.can" : "explain.cannot", heading), ...lines(reasons, "  ")].map(inert).join("\n")}\n`,
    );
}

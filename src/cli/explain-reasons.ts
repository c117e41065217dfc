import {
  conditionsOf,
  countersChanged,
  countersRead,
  effectsIn,
  type Holder,
  holdersIn,
  namesInText,
  nextOf,
} from "../content/systems/campaign/links.js";
import type { Translator } from "../content/translator.js";
import { endedByStory, endingFor, yearResult } from "../engine/campaign/ending.js";
import { OUTING_MEASURES } from "../engine/campaign/outings/terms.js";
import { counterValue } from "../engine/campaign/story/memory.js";
import { conditionHolds } from "../engine/campaign/terms.js";
import type { Campaign, CampaignStoryEvent, Ending, Story } from "../engine/campaign/types.js";
import { entry } from "../engine/entries.js";
import { isOneOf, keysOf, tableOf } from "../engine/records.js";
import { seasonOf, weekdayOf } from "../engine/shop/calendar.js";
import { MEASURES } from "../engine/shop/conditions.js";

export interface Reason {
  holds: boolean;
  text: string;
  /** The parts of an `all`, an `any` or a `not`. */
  parts?: Reason[];
}

const asYaml = (value: unknown): string => JSON.stringify(value).replaceAll('"', "").replace(/[:,]/g, "$& ");

function valueNow(campaign: Campaign, term: string, { counter = {} }: Story["condition"]): unknown {
  const { shopState } = campaign;
  if (isOneOf(keysOf(MEASURES), term)) return MEASURES[term](campaign);
  if (isOneOf(keysOf(OUTING_MEASURES), term)) return OUTING_MEASURES[term](campaign);
  const others: Record<string, unknown> = {
    season: seasonOf(campaign),
    weekday: weekdayOf(shopState.day),
    character: shopState.character,
    stat: shopState.stats,
    research: shopState.levels,
    counter: tableOf(Object.keys(counter), (id) => counterValue(campaign, id)),
    keepsake: campaign.campaignState.events.keepsakes,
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
    const now = valueNow(campaign, term, condition);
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
  if (queued) {
    const fate =
      queued.until === undefined ? t("explain.or-dropped") : t("explain.waits", { day: queued.until });
    return [
      { holds: true, text: t("explain.queued", { day: queued.due }) },
      ...(event.when ? [{ holds: true, text: fate }] : []),
    ];
  }
  const dropped = campaignState.events.dropped[id];
  const isWaitedFor = kind === "chain" || trigger !== undefined;
  if (isWaitedFor && dropped !== undefined && dropped > (last ?? 0))
    return [{ holds: false, text: t("explain.dropped", { day: dropped }) }];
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

export interface Explanation {
  heading: string;
  /** All must hold for it to happen. */
  reasons: Reason[];
  /** What is worth knowing beside them. */
  notes: Reason[];
}

/** Each condition inside the event, by where it is written. */
function innerConditions(campaign: Campaign, event: CampaignStoryEvent, t: Translator): Reason[] {
  return conditionsOf(event)
    .filter(({ path }) => path.length > 1)
    .map(({ condition, path }) => ({
      holds: conditionHolds(campaign, condition),
      text: `${path.join(".")}:`,
      parts: conditionReasons(campaign, condition, t),
    }));
}

function endingReasons(campaign: Campaign, ending: Ending, t: Translator): Reason[] {
  const { content } = campaign;
  if (endedByStory(content.events).has(ending.id)) {
    const events = content.events.filter((event) =>
      effectsIn(event).some(({ effect }) => effect.end === ending.id),
    );
    return [{ holds: false, text: t("explain.by-end", { events: events.map(({ id }) => id).join(", ") }) }];
  }
  const result =
    ending.result === "bankrupt" && campaign.shopState.brokeDays > 0 ? "bankrupt" : yearResult(campaign);
  const told = endingFor(campaign, ending.result);
  const isOutranked = told !== undefined && told !== ending && conditionHolds(campaign, ending.when);
  return [
    {
      holds: result === ending.result,
      text: `result: ${ending.result}  ${t("explain.now", { value: result })}`,
    },
    ...conditionReasons(campaign, ending.when ?? {}, t),
    ...(isOutranked
      ? [
          {
            holds: false,
            text: t("explain.outranked", { id: told.id, priority: told.priority, own: ending.priority }),
          },
        ]
      : []),
  ];
}

function counterNotes({ content }: Campaign, id: string, t: Translator): Reason[] {
  const those = (uses: (holder: Holder) => string[]): string =>
    holdersIn(content)
      .flatMap(({ holder }) => (uses(holder).includes(id) ? holder.id : []))
      .join(", ") || "-";
  return [
    { holds: true, text: t("explain.changed-by", { events: those(countersChanged) }) },
    {
      holds: true,
      text: t("explain.read-by", {
        events: those((holder) => [...countersRead(holder), ...namesInText(holder)]),
      }),
    },
  ];
}

export const EXPLAINED = ["events", "endings", "counters"] as const;

export function explanationOf(
  campaign: Campaign,
  section: (typeof EXPLAINED)[number],
  id: string,
  slot: string,
  t: Translator,
): Explanation {
  const { content, shopState } = campaign;
  const about = { id, slot, day: shopState.day };
  if (section === "counters") {
    const { min, max } = entry(content.counters, id);
    const heading = t("explain.counter", { ...about, value: counterValue(campaign, id), min, max });
    return { heading, reasons: [], notes: counterNotes(campaign, id, t) };
  }
  if (section === "endings") {
    const reasons = endingReasons(campaign, entry(content.endings, id), t);
    return {
      heading: t(reasons.every(({ holds }) => holds) ? "explain.ending" : "explain.not-ending", about),
      reasons,
      notes: [],
    };
  }
  const event = entry(content.events, id);
  const reasons = [
    ...conditionReasons(campaign, event.when ?? {}, t),
    ...scheduleReasons(campaign, event, t),
  ];
  const heading = t(reasons.every(({ holds }) => holds) ? "explain.can" : "explain.cannot", about);
  return { heading, reasons, notes: innerConditions(campaign, event, t) };
}

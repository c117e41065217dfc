// One action can close a day, end an outing and bring a story. Each is read on a page of its own.
import { isConversation } from "../../engine/campaign/story/script.js";
import type { CampaignContent, CampaignEvent } from "../../engine/campaign/types.js";
import { entry, findEntry } from "../../engine/entries.js";

type Of<Type extends CampaignEvent["type"]> = Extract<CampaignEvent, { type: Type }>;

export type Page =
  | { kind: "report"; events: CampaignEvent[] }
  | { kind: "home"; home: Of<"cameHome">; events: CampaignEvent[] }
  /** `leadsOn`: the conversation goes on, and with no dice to watch, its next turn can show this above itself. */
  | { kind: "outcome"; chose: Of<"chose">; leadsOn: boolean }
  | { kind: "scene"; scene: Of<"story"> };

export function findEvent<Type extends CampaignEvent["type"]>(
  events: readonly CampaignEvent[],
  type: Type,
): Of<Type> | undefined {
  return events.find((event): event is Of<Type> => event.type === type);
}

export function pagesOf(content: CampaignContent, all: readonly CampaignEvent[]): Page[] {
  // An event with no choice is a few lines of the report, unless it has a face or is the year's story.
  const isScene = (event: CampaignEvent): event is Of<"story"> => {
    const told = event.type === "story" ? findEntry(content.events, event.event) : undefined;
    return (
      told !== undefined && !isConversation(told) && (told.story || (told.face ?? told.scene) !== undefined)
    );
  };
  const scenes = all.filter(isScene).map((scene): Page => ({ kind: "scene", scene }));
  // The effects of an event that awaits a choice are left out, since its dialog shows them.
  const waiting = all.findIndex(
    (event) => event.type === "story" && isConversation(entry(content.events, event.event)),
  );
  const events = all.filter(
    (event, at) => !isScene(event) && (waiting < 0 || at <= waiting || event.type === "weekStopped"),
  );
  const [home, chose] = [findEvent(events, "cameHome"), findEvent(events, "chose")];
  const closed = events.findIndex(({ type }) => type === "dayClosed");
  if (chose)
    return [{ kind: "outcome", chose, leadsOn: !chose.roll && findEvent(events, "turn") !== undefined }];
  if (!home) return closed < 0 ? scenes : [{ kind: "report", events }, ...scenes];
  if (closed < 0) return [{ kind: "home", home, events }, ...scenes];
  if (events.indexOf(home) < closed) {
    const [trip, day] = [events.slice(0, closed), events.slice(closed)];
    return [{ kind: "home", home, events: trip }, { kind: "report", events: day }, ...scenes];
  }
  const climbed = events.findIndex(({ type }, at) => at > closed && type === "deed");
  const [day, night] = [events.slice(0, climbed), events.slice(climbed)];
  return [{ kind: "report", events: day }, { kind: "home", home, events: night }, ...scenes];
}

/** The turn of an event that a page belongs to. */
export function toldOn(page: Page): Of<"story" | "chose"> | undefined {
  if (page.kind === "scene") return page.scene;
  return page.kind === "outcome" ? page.chose : undefined;
}

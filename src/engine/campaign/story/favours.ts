// Favours: errands in the other systems that an event asks for, with a day they are due by.
import { findEntry } from "../../entries.js";
import type { Deed } from "../outings/state.js";
import type { CampaignDraft, Favour, Story } from "../types.js";
import { type Scheduler, schedule } from "./schedule.js";

/** Ends each favour for which `ending` says how. Its event comes on the next free day. */
function settle(
  { content, campaignState, log }: CampaignDraft,
  scheduler: Scheduler,
  cast: Story["cast"],
  ending: (favour: Favour, due: number) => "done" | "missed" | undefined,
): void {
  campaignState.favours = campaignState.favours.filter(({ id, due }) => {
    const favour = findEntry(content.favours, id);
    const went = favour && ending(favour, due);
    if (!went) return favour !== undefined;
    log.push({ type: "favourEnded", favour: id, done: went === "done" });
    if (favour[went] !== undefined) schedule(scheduler, { event: favour[went], cast }, scheduler.day);
    return false;
  });
}

export function favoursDone(campaign: CampaignDraft, scheduler: Scheduler, { what, cast }: Deed): void {
  settle(campaign, scheduler, cast, ({ trigger, when }) =>
    trigger === what && scheduler.holds(when, cast) ? "done" : undefined,
  );
}

export function favoursMissed(campaign: CampaignDraft, scheduler: Scheduler): void {
  settle(campaign, scheduler, {}, (_favour, due) => (due < scheduler.day ? "missed" : undefined));
}

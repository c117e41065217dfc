// Favours: errands in the other systems that an event asks for, with a day they are due by.
import { findEntry } from "../entries.js";
import { schedule, type Teller } from "../events/schedule.js";
import type { Deed } from "./outings/state.js";
import type { CampaignDraft, Favour, Story } from "./types.js";

/** Ends each favour for which `ending` says how. Its event comes on the next free day. */
function settle(
  { content, whole, log }: CampaignDraft,
  teller: Teller<Story>,
  cast: Story["cast"],
  ending: (favour: Favour, due: number) => "done" | "missed" | undefined,
): void {
  whole.favours = whole.favours.filter(({ id, due }) => {
    const favour = findEntry(content.favours, id);
    const went = favour && ending(favour, due);
    if (!went) return favour !== undefined;
    log.push({ type: "favourEnded", favour: id, done: went === "done" });
    if (favour[went] !== undefined) schedule(teller, { event: favour[went], cast }, teller.day);
    return false;
  });
}

export function favoursDone(campaign: CampaignDraft, teller: Teller<Story>, { what, cast }: Deed): void {
  settle(campaign, teller, cast, ({ trigger, when }) =>
    trigger === what && teller.holds(when, cast) ? "done" : undefined,
  );
}

export function favoursMissed(campaign: CampaignDraft, teller: Teller<Story>): void {
  settle(campaign, teller, {}, (_favour, due) => (due < teller.day ? "missed" : undefined));
}

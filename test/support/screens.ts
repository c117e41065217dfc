import { onTestFinished } from "vitest";
import { freshProgress } from "../../src/engine/campaign/progress.js";
import { morningOf } from "../../src/gallery/campaign.js";
import { gallery, mountGame } from "../../src/gallery/testing.js";
import { content } from "./content.js";
import { Table } from "./shop.js";

export function closing(screen) {
  onTestFinished(() => screen.unmount());
  return screen;
}

/** A wing of the gallery, as rows of name and exhibit for `test.each`. */
export async function exhibitsOf(wing) {
  return (await gallery([wing])).map((exhibit) => [exhibit.name, exhibit]);
}

export function tableAt({ state }) {
  return Object.assign(new Table(content, "screens", "chef"), { campaignState: state });
}

export const campaignOn = (day) => tableAt(morningOf(content, day));

/** A profile to which every part of the screens is shown from the first day. */
export const veteran = {
  ...freshProgress(content),
  events: [content.events[0].id],
  endings: [content.endings[0].id],
};

/** The campaign's screens at 80×24, with dice that land at once. */
export async function showCampaign(table, options = {}) {
  return closing(
    await mountGame("campaign", { state: table?.campaignState, reducedMotion: true, ...options }),
  );
}

import { onTestFinished } from "vitest";
import { mountGame } from "../../src/cli/testing.js";
import { campaign } from "../../src/engine/campaign/index.js";
import { copy } from "../../src/engine/json.js";
import { content } from "./content.js";
import { Table } from "./shop.js";

export function closing(screen) {
  onTestFinished(() => screen.unmount());
  return screen;
}

const played = new Map();

/** A real campaign, worked by a simple routine up to the morning of `day`, with no choice waiting. */
export function campaignOn(day) {
  const table = new Table(content, "screens", "chef");
  if (!played.has(day)) {
    const settle = () => {
      if (table.whole.events.open) table.do("choose", campaign.legalActions(content, table.whole).at(-1));
    };
    table.do("standingOrder", { grade: "standard", upTo: 150 });
    while (table.state.day < day) {
      for (const work of [
        "prepare",
        "cook",
        table.store.hygiene < table.store.fryer ? "clean" : "equipment",
      ]) {
        if (table.try("work", { work }).ok) table.work(work);
      }
      table.do("endDay");
      settle();
    }
    played.set(day, table.whole);
  }
  table.whole = copy(played.get(day));
  return table;
}

/** The campaign's screens at 80×24, with dice that land at once. */
export async function showCampaign(table, options = {}) {
  return closing(await mountGame("campaign", { state: table?.whole, reducedMotion: true, ...options }));
}

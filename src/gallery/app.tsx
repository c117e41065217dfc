import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ReactElement, useLayoutEffect } from "react";
import { Host } from "../app/host.js";
import { byMode, modeEntry } from "../app/modes/index.js";
import type { Profile } from "../app/profile.js";
import { translatorFor } from "../content/languages.js";
import { campaign } from "../engine/campaign/index.js";
import { big } from "../engine/lab/big.js";
import { onDisk } from "../storage/failure.js";
import { withSlot } from "../storage/slots.js";
import { App } from "../ui/app/app.js";
import { CollectionHub } from "../ui/collection/hub.js";
import { screensOf } from "../ui/screens.js";
import { morningOf } from "./campaign.js";
import { type Exhibit, type Exhibits, type Room, showing } from "./exhibit.js";

/** Removes the folder once its child is gone, or the process is. */
function Temporary({ folder, children }: { folder: string; children: ReactElement }): ReactElement {
  useLayoutEffect(() => {
    function remove(): void {
      process.off("exit", remove);
      rmSync(folder, { recursive: true, force: true });
    }
    process.on("exit", remove);
    return remove;
  }, [folder]);
  return children;
}

/** The whole app from its title, in a folder of its own with a campaign in each of these slots. */
function fromTitle(script: string, slots: string[] = [], packs: string[] = []): Exhibit {
  async function open({ content, settings, leave }: Room): Promise<ReactElement> {
    const saves = onDisk(tmpdir(), () => mkdtempSync(join(tmpdir(), "fryer-gallery-")));
    for (const name of slots) {
      const { state } = morningOf(content, 2);
      const save = { packs, summary: campaign.summary(state), crashed: false, state };
      withSlot(saves, "campaign", name, (slot) => slot.write(save));
    }
    const t = translatorFor(content, settings.language);
    const host = new Host({ options: { saves, content: [] }, t, version: "0.0.0" }, content, leave);
    host.settings = settings;
    host.today = () => "2026-03-01";
    return (
      <Temporary folder={saves}>
        <App host={host} />
      </Temporary>
    );
  }
  return { open, script, settings: {} };
}

/** The hub of someone who has played a little of everything. */
async function hub({ content, leave }: Room): Promise<ReactElement> {
  const fresh = await byMode(async (mode) => (await modeEntry(mode).game()).freshProgress(content));
  const screens = await byMode(async (mode) => (await screensOf(mode)).Collection);
  const profile = fresh as Profile;
  const attempt = {
    seed: "0a1b2c3d",
    score: 4820,
    ticks: 3300,
    metres: 400,
    mileage: 80,
    slower: true,
    trace: [],
  };
  profile.campaign.records.normal = { cash: 84_200_000, character: "chef", ending: "", seed: "2026-03-01" };
  Object.assign(profile.lab, { runs: 12, wins: 1, bestAnte: 9, bestPour: big(182_400), stakes: ["plain"] });
  profile.travel.records = { incheon: attempt };
  Object.assign(profile.night, {
    bestLevel: 14,
    records: { [content.nightStages[0]?.id ?? ""]: { ticks: 11_000, slower: false } },
  });
  return <CollectionHub profile={profile} screens={screens} leave={leave} />;
}

const SLOTS = ["우리 가게"];

export const exhibits: Exhibits = {
  "the title": fromTitle(""),
  "naming a slot": fromTitle("2"),
  "the arcade": fromTitle("3"),
  settings: fromTitle("7 down"),
  keys: fromTitle("7 9 down down down down enter e"),
  "resetting the keys": fromTitle("7 9 enter k end enter"),
  "today's seed": fromTitle("4", ["daily 2026-03-01"]),
  "the collection": fromTitle("5 @collection.codex"),
  "the records": showing(hub, "8"),
  "the rule book": fromTitle("6 @book.year"),
  "the rule book's outings": fromTitle("6 @book.year 2"),
  "the saves": fromTitle("1", SLOTS),
  "deleting a save": fromTitle("1 d", SLOTS),
  "a notice": fromTitle("1 1 @app.notice", SLOTS, ["/packs/moon-market"]),
};

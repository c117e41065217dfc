import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ReactElement, useLayoutEffect } from "react";
import { createTranslator } from "../../content/translator.js";
import { campaign } from "../../engine/campaign/index.js";
import { onDisk } from "../../storage/failure.js";
import { withSlot } from "../../storage/slots.js";
import { App } from "../../ui/app/app.js";
import { FolderHost } from "../host.js";
import { morningOf } from "./campaign.js";
import type { Exhibit, Exhibits, Room } from "./exhibit.js";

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
    const t = createTranslator(content.messages, settings.language);
    const host = new FolderHost({ options: { saves, content: [] }, t, version: "0.0.0" }, content, leave);
    host.settings = settings;
    return (
      <Temporary folder={saves}>
        <App host={host} />
      </Temporary>
    );
  }
  return { open, script, settings: {} };
}

const SLOTS = ["우리 가게"];

export const exhibits: Exhibits = {
  "the title": fromTitle(""),
  "naming a slot": fromTitle("2"),
  "the arcade": fromTitle("3"),
  settings: fromTitle("5 down"),
  keys: fromTitle("5 9 down down down down enter e"),
  "resetting the keys": fromTitle("5 9 enter k end enter"),
  "the saves": fromTitle("1", SLOTS),
  "deleting a save": fromTitle("1 d", SLOTS),
  "a notice": fromTitle("1 1 @app.notice", SLOTS, ["/packs/moon-market"]),
};

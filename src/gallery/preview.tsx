import type { ReactElement } from "react";
import type { Problem } from "../content/problem.js";
import { tableOf } from "../engine/records.js";
import { STATS } from "../engine/shop/vocabulary.js";
import { Preview, type PreviewSource } from "../ui/preview/preview.js";
import type { Exhibit, Exhibits, Room } from "./exhibit.js";
import { LivePreview, type Subject } from "./live-preview.js";

const EVENT = "rival-launch";
const GONE: Problem = {
  file: "events.yaml",
  line: 1,
  column: 1,
  excerpt: "",
  severity: "error",
  code: "preview-gone",
  params: { word: EVENT },
};

function previewing(script: string, problems: Problem[] = []): Exhibit {
  async function open({ content, settings, leave }: Room): Promise<ReactElement> {
    const rehearsal = { roll: 0, day: 30, cash: 5_000_000, flags: [], stats: tableOf(STATS, () => 50) };
    const subject: Subject = { section: "events", mode: "campaign", id: EVENT, seed: "preview", packs: [] };
    const source: PreviewSource | undefined = await LivePreview.open(subject, content, rehearsal, leave);
    if (!source) throw new Error(`There is no event ${EVENT}`);
    source.showing().problems.push(...problems);
    return <Preview source={source} settings={settings} />;
  }
  return { open, script, settings: {} };
}

export const exhibits: Exhibits = {
  controls: previewing("/"),
  "a mistake": previewing("", [GONE]),
};

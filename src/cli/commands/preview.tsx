import type { Context } from "../../app/context.js";
import { packPaths, playableContent } from "../../app/packs.js";
import { settingsFor } from "../../app/settings.js";
import { BUILT_IN } from "../../content/built-in.js";
import { watchContent } from "../../content/files.js";
import type { Rehearsal } from "../../engine/campaign/rehearsal.js";
import type { Mode } from "../../engine/game.js";
import { entriesOf, tableOf } from "../../engine/records.js";
import { STATS, type Stats } from "../../engine/shop/vocabulary.js";
import { LivePreview } from "../../gallery/live-preview.js";
import { Preview } from "../../ui/preview/preview.js";
import { Interactive } from "../interactive.js";
import { unknownId } from "../unknown-id.js";

export interface PreviewOptions {
  seed: string;
  roll?: number;
  day?: number;
  cash?: number;
  stat?: Partial<Stats>;
  flag?: string[];
}

/** The sections that can be previewed, and the mode whose screen shows each. */
const SHOWN_IN = {
  events: "campaign",
  catalysts: "lab",
  patterns: "travel",
  enemies: "night",
  bosses: "night",
  cards: "night",
} as const satisfies Record<string, Mode>;

/** `name` is an id, or `section/id` where two sections share one. */
export async function preview(context: Context, name: string, asked: PreviewOptions): Promise<void> {
  const { options } = context;
  const packs = packPaths(options);
  const content = await playableContent(packs);
  const all = entriesOf(SHOWN_IN).flatMap(([section, mode]) =>
    content[section].map(({ id }) => ({ section, mode, id })),
  );
  const found = all.find(({ section, id }) => name === id || name === `${section}/${id}`);
  const unknown = unknownId(
    "cli.nothing-to-preview",
    name,
    all.map(({ id }) => id),
  );
  if (!found) throw unknown;

  const screen = new Interactive(context);
  const { roll = 0, day = 30, cash = content.shopRules.start.cash, stat, flag: flags = [] } = asked;
  const rehearsal: Rehearsal = {
    roll,
    day,
    cash,
    flags,
    stats: { ...tableOf(STATS, () => content.dice.averageStat), ...stat },
  };
  const live = await LivePreview.open({ ...found, seed: asked.seed, packs }, content, rehearsal, screen.quit);
  if (!live) throw unknown;
  watchContent([BUILT_IN, ...packs], () => live.reload());
  screen.show(<Preview source={live} settings={settingsFor(context)} />);
}

import type { Context } from "../../app/context.js";
import { packPaths, playableContent } from "../../app/packs.js";
import { settingsFor } from "../../app/settings.js";
import { BUILT_IN } from "../../content/built-in.js";
import { watchContent } from "../../content/files.js";
import type { Content } from "../../content/systems/index.js";
import type { Rehearsal } from "../../engine/campaign/rehearsal.js";
import { turnIdsOf } from "../../engine/campaign/story/script.js";
import { findEntry } from "../../engine/entries.js";
import { tableOf } from "../../engine/records.js";
import { STATS, type Stats } from "../../engine/shop/vocabulary.js";
import { LivePreview } from "../../gallery/live-preview.js";
import { previewables } from "../../gallery/preview-sections.js";
import { Failure } from "../../storage/failure.js";
import { Preview } from "../../ui/preview/preview.js";
import { Interactive } from "../interactive.js";
import { unknownId } from "../unknown-id.js";
import type { SoundSubject } from "./preview-sound.js";

export interface PreviewOptions {
  seed: string;
  roll?: number;
  day?: number;
  cash?: number;
  stat?: Partial<Stats>;
  flag?: string[];
  counter?: Record<string, number>;
  times?: number;
  turn?: string;
  wav?: string;
}

function soundsIn(content: Content): (SoundSubject & { name: string })[] {
  return (["tunes", "cues"] as const).flatMap((section) =>
    content[section].map(({ id }) => ({ section, id, name: id })),
  );
}

/** Why there is nothing to show by this name. */
function notShown(content: Content, name: string): Failure {
  const all = [...previewables(content), ...soundsIn(content)];
  const known = [...new Set(all.map(({ section }) => section))].join(", ");
  const [section] =
    Object.entries(content).find(
      ([list, entries]: [string, unknown]) =>
        Array.isArray(entries) && entries.some(({ id }) => name === id || name === `${list}/${id}`),
    ) ?? [];
  if (section !== undefined) return new Failure("cli.not-previewed", { word: name, section, known }, 2);
  return unknownId(
    "cli.nothing-to-preview",
    name,
    all.map((each) => each.name),
  );
}

/** `name` is an id, or `section/id` where two sections share one. */
export async function preview(context: Context, name: string, asked: PreviewOptions): Promise<void> {
  const { options } = context;
  const packs = packPaths(options);
  const content = await playableContent(packs);
  const isAsked = ({ section, id }: { section: string; id: string }): boolean =>
    name === id || name === `${section}/${id}`;
  const [found, sound] = [previewables(content).find(isAsked), soundsIn(content).find(isAsked)];
  if (sound && (!found || asked.wav !== undefined))
    return (await import("./preview-sound.js")).previewSound(context, content, sound, asked.wav);
  if (!found) throw notShown(content, name);
  if (asked.wav !== undefined) throw new Failure("sound.preview.not-a-sound", { id: found.id }, 2);
  const { counter: counters = {}, times = 0, turn } = asked;
  const counterIds = content.counters.map(({ id }) => id);
  const stray = Object.keys(counters).find((id) => !counterIds.includes(id));
  if (stray !== undefined) throw unknownId("cli.no-such-counter", stray, counterIds);
  const event = found.section === "events" ? findEntry(content.events, found.id) : undefined;
  const turnIds = event ? turnIdsOf(event) : [];
  if (turn !== undefined && !turnIds.includes(turn)) throw unknownId("cli.no-such-turn", turn, turnIds);

  const screen = new Interactive(context);
  const { roll = 0, day = 30, cash = content.shopRules.start.cash, stat, flag: flags = [] } = asked;
  const rehearsal: Rehearsal = {
    roll,
    day,
    cash,
    flags,
    counters,
    times,
    turn,
    stats: { ...tableOf(STATS, () => content.dice.averageStat), ...stat },
  };
  const live = await LivePreview.open({ ...found, seed: asked.seed, packs }, content, rehearsal, screen.quit);
  if (!live) throw notShown(content, name);
  watchContent([BUILT_IN, ...packs], () => live.reload());
  screen.show(<Preview source={live} settings={settingsFor(context)} />);
}

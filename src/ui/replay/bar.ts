import { grouped, type Translator } from "../../content/translator.js";
import type { Typed } from "../../engine/game.js";
import { padEnd, take, widthOf } from "../../terminal/text.js";
import { bold, clipSpans, dim, gold, joined, type Spans, spanWidth } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import type { Surface } from "../scene/surface.js";
import type { ReplayPlayer } from "./player.js";

/** A key as it is written, and what it does. */
export type Hint = [key: string, label: string];

const GAP = "  ";
const WIDEST_CAPTION = 28;

/** The action in the words of `headless`, without the names of its fields where the value says enough. */
function caption({ type, ...fields }: Typed): string {
  const said = Object.entries(fields).flatMap(([name, value]) => {
    if (name === "system" || name === "ticks" || value === false || value === undefined) return [];
    if (value === true) return [name];
    return [typeof value === "string" ? value : `${name}=${JSON.stringify(value)}`];
  });
  return [type, ...said].join(" ");
}

function status({ target, ended, paused, speed }: ReplayPlayer, t: Translator): string {
  if (target !== undefined) return t("replay.winding");
  return ended ? t("replay.ended") : t(paused ? "replay.paused" : "replay.playing", { speed });
}

/** The bottom line, in place of the game's own. Its background fills as the timeline runs. Help is the last key. */
export function paintBar(surface: Surface, t: Translator, player: ReplayPlayer, keys: readonly Hint[]): void {
  const { frame, timeline } = player;
  const width = surface.columns;
  // Ticks go by too fast to read, and would push the keys about.
  const action = frame.action && (player.paused || player.scenes.size === 0) ? caption(frame.action) : "";
  const left = [
    " ",
    bold(gold(status(player, t))),
    ` ${grouped(frame.position)}/${grouped(timeline.end)}`,
    action !== "" && clipSpans(GAP + action, WIDEST_CAPTION),
  ];
  const hints = keys.map(([key, label]): Spans => [gold(key), " ", dim(label)]);
  while (hints.length > 1 && spanWidth([left, GAP, joined(hints, GAP), " "]) > width) hints.splice(-2, 1);
  const right = [joined(hints, GAP), " "];

  const filled = Math.round((frame.position / Math.max(1, timeline.end)) * width);
  let column = 0;
  for (const run of clipSpans([left, padEnd("", width - spanWidth([left, right])), right], width)) {
    const behind = take(run.text, Math.max(0, filled - column));
    const { colour = THEME.ink } = run;
    surface.text(column, 0, behind, colour === THEME.dim ? THEME.ink : colour, THEME.faint, run.bold);
    column = surface.text(
      column + widthOf(behind),
      0,
      run.text.slice(behind.length),
      colour,
      THEME.band,
      run.bold,
    );
  }
}

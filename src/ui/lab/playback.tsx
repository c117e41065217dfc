import { type ReactElement, useLayoutEffect, useMemo, useState } from "react";
import { entry } from "../../engine/entries.js";
import { atLeast } from "../../engine/lab/big.js";
import { WIDTH } from "../../engine/lab/physics/grid.js";
import type { Made } from "../../engine/lab/physics/trial.js";
import { depthOf } from "../../engine/lab/scoring/facts.js";
import type { LabEvent, LabState } from "../../engine/lab/state.js";
import { dollars } from "../../text/lab/describer.js";
import { amountOf, sourceOf, sumOf } from "../../text/lab/tally.js";
import {
  bold,
  clipSpans,
  dim,
  gold,
  good,
  heading,
  prose,
  type Spans,
  type Styled,
  spread,
} from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useCovered, useDisplay, useRawInput } from "../display/hooks.js";
import { useBell, useSettings } from "../host.js";
import { Screen, useLookKey } from "../kit/screen.js";
import { Canvas } from "../scene/canvas.js";
import { useLoop } from "../scene/loop.js";
import { useShow } from "../scene/replay-hooks.js";
import type { Surface } from "../scene/surface.js";
import { paintRuns } from "../scene/words.js";
import { usePourSound } from "../sound/context.js";
import { Bench, scoreLines, useLayout, useResting, useSpeedKey } from "./bench.js";
import { paintCause, paintDepth, paintPopup, placePopups } from "./popups.js";
import { TallyDialog } from "./tally.js";
import { type PourEvent, Timeline } from "./timeline.js";
import { useDescriber } from "./use-describer.js";

/** Ticks for which a new label is lit, and frames for which a ×mult shakes the sum. */
const FLASH = 14;
const SHAKE = 12;
/** These keys do their own job, and so do not skip. */
const OWN_KEYS = ["lab.speed", "look", "help", "mute"];

export interface Watched {
  event: PourEvent;
  /** Everything else that the pour led to. */
  events: readonly LabEvent[];
  before: LabState;
  after: LabState;
}

/** A pour played back by the same stepper that scored it. It stays on its result until a key is pressed. */
export function Playback({
  event,
  events,
  before,
  after,
  onDone,
}: Watched & { onDone(): void }): ReactElement {
  const { content, t, words } = useDescriber();
  const { playback, reducedMotion, speed } = useSettings();
  const display = useDisplay();
  const layout = useLayout();
  const bell = useBell();
  const covered = useCovered();
  const { glass, width, rows } = layout;
  const { tally, trial } = event;
  const [show] = useState(() =>
    new Timeline(content, event).advance(playback === 0 ? Number.POSITIVE_INFINITY : 0),
  );
  const [done, setDone] = useState(show.done);
  const [details, setDetails] = useState(false);
  const cornerAtLeft = event.x >= WIDTH / 2;
  const settled = useResting(content, after.table.beaker);
  const popups = useMemo(
    () => placePopups(words, glass, tally.made, settled, cornerAtLeft),
    [words, glass, tally, settled, cornerAtLeft],
  );
  const isNew = (id: string | undefined): boolean =>
    events.some((each) => each.type === "discovered" && each.reaction === id);
  const reached = atLeast(after.table.score, after.table.target) && after.phase !== "round";

  const hear = usePourSound({
    made: () => show.pouring.made(),
    lines: () => tally.lines.slice(0, show.revealed),
    isDone: () => show.done,
  });
  function advance(frames: number): void {
    if (show.advance(frames).done) setDone(true);
    hear();
  }
  useShow({ playing: !done, lingers: true });
  useLoop({
    running: !done && !covered,
    speed: ((playback || 1) * speed) / 100,
    onTicks: (frames) => advance(playback === 0 ? show.frames : frames),
  });
  useRawInput((input) => {
    const skips =
      !done &&
      (input.type === "key" ? !display.input.meaningOf(input, OWN_KEYS) : input.type === "mouse") &&
      "phase" in input &&
      input.phase === "press";
    if (skips) advance(show.frames);
    return skips;
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: it rings once, when the total lands
  useLayoutEffect(() => void (done && reached && bell()), [done]);

  function paintBeaker(surface: Surface): void {
    const { matter, sparks, left } = show.pouring;
    const contents = {
      cells: matter.cells,
      chemistry: matter.chemistry,
      tick: matter.tick,
      sparks: show.pouring.done || reducedMotion ? undefined : sparks,
    };
    const made = show.pouring.made();
    const begun = popups.slice(0, made.length);
    glass.paint(surface, contents);
    glass.paintVial(
      surface,
      event.x,
      event.angle,
      entry(content.materials, trial.portions[0]?.material ?? ""),
      left,
    );
    for (const popup of display.congested && !show.done ? [] : begun) {
      const cause = begun.find((other) => other.made.id === popup.made.cause);
      if (cause) paintCause(surface, glass, contents, cause, popup);
    }
    begun.forEach((popup, at) => {
      const line = at < show.revealed ? tally.lines[at] : undefined;
      const lit = show.pouring.done
        ? !show.done && at === show.revealed - 1
        : matter.tick - popup.made.tick < FLASH;
      const { x, y } = popup.made;
      surface.glyph(glass.columnOf(x), glass.rowOf(y), popup.name.charAt(0), THEME.paper, popup.colour);
      paintPopup(
        surface,
        glass,
        popup,
        line ? `+${words.score(line.amount)}` : `×${made[at]?.cells}`,
        lit && !reducedMotion,
      );
    });
    const [depth, sheet] = [depthOf(made), content.art["lab.figures"]];
    if (depth > 1 && sheet)
      paintDepth(
        surface,
        glass,
        sheet,
        t("lab.chain"),
        depth,
        cornerAtLeft,
        depth > 3 ? THEME.bad : THEME.gold,
      );
  }

  function sideLines(made: Made[], shake: boolean): Spans[] {
    const shown = tally.lines.slice(0, show.revealed);
    const tag = (id: string | undefined): Spans => isNew(id) && good(` ${t("lab.new")}`);
    const lines = [
      ...shown.map((line) =>
        spread(
          [sourceOf(words, line), line.source === "reaction" && tag(line.id)],
          amountOf(words, line),
          width,
        ),
      ),
      ...made
        .slice(shown.length)
        .map(({ id, cells }): Spans => [words.reaction(id), dim(` ×${cells}`), tag(id)]),
    ];
    const feats = events.flatMap((each) =>
      each.type === "achieved" && show.done
        ? prose(
            t("lab.achieved", { name: words.name(content.labAchievements, each.achievement) }),
            width,
            THEME.spirit,
          )
        : [],
    );
    const total = bold(gold(`= ${words.score(tally.score)}`));
    const verdict = reached
      ? bold(good(t("lab.reached")))
      : tally.made.length === 0 && dim(t("lab.no-reaction"));
    const foot = [
      { text: "─".repeat(width), colour: THEME.faint },
      [shake && " ", sumOf(words, shown)],
      show.done ? spread(total, verdict, width) : "",
      ...feats,
    ];
    const head = [
      ...scoreLines(words, (show.done ? after : before).table.score, before.table.target, width),
      heading(words.card(tally.card), width),
    ];
    const room = rows - head.length - foot.length;
    const end = Math.max(room, shown.length || lines.length);
    const body = Array.from({ length: room }, (_, row) =>
      row === 0 && end > room ? dim(t("lab.more-above", { count: end - room + 1 })) : lines[end - room + row],
    );
    return [...head, ...body, ...foot];
  }

  // Laying text out costs more than painting it, so it is done only when the words change.
  let side: { key: string; lines: Styled[][] } = { key: "", lines: [] };
  function paintSide(surface: Surface): void {
    const made = show.pouring.made();
    const shake =
      !reducedMotion &&
      !show.done &&
      tally.lines[show.revealed - 1]?.kind === "times" &&
      show.beat < SHAKE &&
      show.beat % 4 < 2;
    const key = `${made.map(({ cells }) => cells)} ${show.revealed} ${show.done} ${shake}`;
    if (key !== side.key) side = { key, lines: sideLines(made, shake).map((line) => clipSpans(line, width)) };
    for (const [row, line] of side.lines.entries()) paintRuns(surface, 0, row, line);
  }

  return (
    <Screen
      title={words.title(words.place(before))}
      status={gold(dollars(before.money))}
      help={t("lab.help.playback")}
      keys={[
        {
          keys: ["enter", "space", "escape", "left", "right", "up", "down"],
          label: t(done ? "key.continue" : "lab.key.skip"),
          run: onDone,
        },
        done && { keys: ["lab.tally"], label: t("lab.key.working"), run: () => setDetails(true) },
        useSpeedKey(),
        useLookKey(),
      ]}
      overlay={details && <TallyDialog tally={tally} onClose={() => setDetails(false)} />}
    >
      <Bench layout={layout} paint={paintBeaker} onMouse={onDone}>
        <Canvas columns={width} rows={rows} paint={paintSide} onMouse={onDone} />
      </Bench>
    </Screen>
  );
}

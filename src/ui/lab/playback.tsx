import { type ReactElement, useLayoutEffect, useState } from "react";
import { entry, findEntry } from "../../engine/entries.js";
import type { LabEvent } from "../../engine/lab/actions.js";
import { ratio } from "../../engine/lab/big.js";
import { columnOf, rowOf } from "../../engine/lab/physics/grid.js";
import type { Made } from "../../engine/lab/physics/trial.js";
import { isTargetMet } from "../../engine/lab/round.js";
import { depthOf } from "../../engine/lab/scoring/facts.js";
import { totalOf } from "../../engine/lab/scoring/pour.js";
import type { LabState, TallyLine } from "../../engine/lab/state.js";
import { sum } from "../../engine/numbers.js";
import type { Cells } from "../../terminal/cells.js";
import { foldedBranches, treeOf } from "../../text/lab/chain.js";
import { dollars } from "../../text/lab/describer.js";
import { amountOf, featLines, foldedRows, gemGains, lessonAfter, sumOf } from "../../text/lab/tally.js";
import { bold, clipSpans, dim, gold, good, heading, padded, type Spans, spread } from "../../text/spans.js";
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
import { asideLines, Bench, scoreLines, useLayout, useSpeedKey } from "./bench.js";
import { paintDevice, paintFind, paintPouring } from "./markers.js";
import { paintCatalysts, paintScore, scoreRows } from "./score-show.js";
import { TallyDialog } from "./tally.js";
import { isQuiet, type PourEvent, Timeline } from "./timeline.js";
import { useDescriber } from "./use-describer.js";

/** Ticks for which a freed find flashes and then rises, and frames for which a ×mult shakes the sum. */
const FLASH = 10;
const RISE = 40;
const SHAKE = 12;
/** Frames between two counts of the pixels that have reacted. */
const COUNT_EVERY = 10;
/** These keys do their own job, and so do not skip. */
const OWN_KEYS = ["lab.speed", "look", "help", "mute"];

export interface Watched {
  event: PourEvent;
  /** Everything else that the pour led to. */
  events: readonly LabEvent[];
  before: LabState;
  after: LabState;
}

/** A pour played back by the same stepper that scored it. It stays on its result until a key is pressed, unless nothing happened. */
export function Playback({
  event,
  events,
  before,
  after,
  title,
  onDone,
}: Watched & { title?: string; onDone(): void }): ReactElement {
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
  const passes = isQuiet(tally) && after.phase === "round";
  const isPuzzle = before.puzzle !== null;
  const isNew = (id: string | undefined): boolean =>
    events.some((each) => each.type === "discovered" && each.reaction === id);
  const reached = isPuzzle
    ? after.phase === "solved"
    : isTargetMet(after) && (after.phase !== "round" || !isTargetMet(before));

  const hear = usePourSound({
    made: () => show.pouring.made(),
    lines: () => tally.lines.slice(0, show.revealed),
    isDone: () => show.done,
    meetsTarget: reached && after.phase === "round",
  });
  function advance(frames: number): void {
    if (show.advance(frames).done) setDone(true);
    hear();
  }
  useShow({ playing: !done, lingers: !passes });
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

  // biome-ignore lint/correctness/useExhaustiveDependencies: it leaves once, when the beaker has settled
  useLayoutEffect(() => void (done && passes && onDone()), [done]);

  const shownLines = (): TallyLine[] => tally.lines.slice(0, show.revealed);
  function paintRow(surface: Surface, room: number): void {
    const { forces, matter, done: settled } = show.pouring;
    const striking = !settled && forces.strikes.some(({ tick }) => matter.tick - tick < RISE);
    paintCatalysts(surface, words, before.catalysts, shownLines(), { firing: !show.done, striking }, room);
  }

  const gains = isPuzzle ? [] : gemGains(tally);

  function paintBeaker(surface: Surface): void {
    const marking = { surface, glass, words };
    const { pouring } = show;
    const { tick } = pouring.matter;
    paintPouring(marking, pouring, reducedMotion);
    const open = before.table.devices.filter(({ shut }) => !shut);
    for (const device of before.table.devices) {
      const body = pouring.forces.devices[open.indexOf(device)]?.body;
      paintDevice(marking, body === undefined ? device : { ...device, x: columnOf(body), y: rowOf(body) });
    }
    // The gem of the next lesson waits for that lesson.
    const finds = (pouring.done ? after : before).table.finds.slice(
      0,
      before.lesson === null ? undefined : before.table.finds.length,
    );
    for (const find of finds.filter(({ freed }) => !freed)) {
      const since =
        tick -
        (pouring.locks.freed.find(({ x, y }) => x === find.x && y === find.y)?.tick ??
          Number.POSITIVE_INFINITY);
      if (since < 0 || pouring.done) paintFind(marking, find);
      else if (since < RISE && !reducedMotion)
        paintFind(
          marking,
          { ...find, y: Math.max(0, find.y - (Math.max(0, since - FLASH) >> 1)) },
          since < FLASH,
        );
    }
    for (const { x, y, tick: freedAt, text } of gains) {
      if (tick >= freedAt)
        surface.text(glass.columnOf(x), glass.rowOf(y + 1), text, THEME.paper, THEME.gold, true);
    }
    // While a reaction is counted, its sign marks where it began.
    const counted = !show.done && tally.lines[show.revealed - 1];
    const origin = counted && counted.source === "reaction" && tally.made.find(({ id }) => id === counted.id);
    if (origin) {
      const { glyph, colour } = entry(content.reactions, origin.id);
      surface.glyph(glass.columnOf(origin.x), glass.rowOf(origin.y), glyph, THEME.paper, colour);
    }
    const poured = findEntry(content.materials, trial.portions[0]?.material ?? "");
    if (pouring.left === 0 || pouring.done) {
      if (layout.below < 2) paintRow(surface, 1);
    } else if (poured && event.type === "poured")
      glass.paintVial(surface, event.x, event.angle, poured, pouring.left);
  }

  function sideLines(made: Made[], shake: boolean): Spans[] {
    const shown = isPuzzle ? [] : shownLines();
    const isOfReaction = ({ source }: TallyLine): boolean => source === "reaction" || source === "muted";
    const tree = treeOf(made).map(({ node: { id, cells }, stem }) => {
      const line = shown.find((each) => isOfReaction(each) && each.id === id);
      const figure = line ? amountOf(words, line) : dim(t("lab.pixels", { count: cells }));
      return spread(
        [words.shows("lab.chains") && dim(stem), words.reaction(id), isNew(id) && good(` ${t("lab.new")}`)],
        figure,
        width,
      );
    });
    const verdict = reached
      ? bold(good(t(isPuzzle ? "lab.solved" : "lab.reached")))
      : tally.made.length === 0 && dim(t("lab.no-reaction"));
    const banner =
      show.done && verdict
        ? verdict
        : words.shows("lab.sweeps") &&
          shown.some(({ source }) => source === "sweep") &&
          bold(gold(t("lab.swept")));
    const foot = [
      banner ? heading(banner, width) : { text: "─".repeat(width), colour: THEME.faint },
      [shake && " ", sumOf(words, shown)],
    ];
    const head = [
      ...(isPuzzle
        ? []
        : scoreLines(words, (show.done ? after : before).table.score, before.table.target, width)),
      heading(
        words.maker(tally),
        width,
        depthOf(made) > 1 && words.shows("lab.chains") && t("lab.tally.depth", { count: depthOf(made) }),
      ),
    ];
    const room = rows - head.length - foot.length - scoreRows(layout);
    const others = shown.filter((line) => !isOfReaction(line));
    const rest = foldedRows(
      words,
      others,
      width,
      !words.shows("lab.chains") ||
        made.length + tally.lines.filter((line) => !isOfReaction(line)).length > room,
    );
    // The tree folds to leave the latest lines up to half of the rows.
    const branches = foldedBranches(
      words,
      treeOf(made),
      tree,
      width,
      room - Math.min(rest.length, room >> 1),
    );
    const latest = rest.slice(Math.max(0, rest.length + branches.length - room));
    const afterword = show.done
      ? [...featLines(words, events, width), ...lessonAfter(words, before, tally, width)]
      : [];
    return [...head, ...padded([...branches, ...latest, ...afterword], room), ...foot];
  }

  // Laying text out costs more than the beaker does, so it is done only when the words change.
  let counted: { count?: number; made: Made[] } = { made: [] };
  let side: { key: string; cells: Cells } | undefined;

  function paintSide(surface: Surface): void {
    const shake =
      !reducedMotion &&
      !show.done &&
      tally.lines[show.revealed - 1]?.kind === "times" &&
      show.beat < SHAKE &&
      show.beat % 4 < 2;
    const { done: settled } = show.pouring;
    const count = settled ? -1 : Math.floor(show.frame / COUNT_EVERY);
    if (count !== counted.count) counted = { count, made: show.pouring.made() };
    const pixels = sum(counted.made, ({ cells }) => cells);
    const key = `${surface.columns} ${surface.rows} ${pixels} ${settled} ${show.revealed} ${show.done} ${shake}`;
    if (key === side?.key) {
      surface.paste(side.cells);
      return;
    }
    for (const [row, line] of sideLines(counted.made, shake).entries())
      paintRuns(surface, 0, row, clipSpans(line, width));
    const { score } = totalOf(shownLines());
    const { target } = before.table;
    const share = ratio(score, target) / Math.max(Number.EPSILON, 1 - ratio(before.table.score, target));
    if (!isPuzzle && settled && (show.done || score.m > 0))
      paintScore(surface, words, layout, rows - scoreRows(layout), score, share, Number(shake));
    side = { key, cells: surface.copy() };
  }

  return (
    <Screen
      title={words.title(title ?? words.place(before))}
      status={!isPuzzle && gold(dollars(before.money))}
      help={t("lab.help.playback")}
      keys={[
        {
          keys: ["enter", "space", "escape", "left", "right", "up", "down"],
          label: t(done ? "key.continue" : "lab.key.skip"),
          run: onDone,
        },
        done &&
          !isPuzzle && { keys: ["lab.tally"], label: t("lab.key.working"), run: () => setDetails(true) },
        useSpeedKey(),
        useLookKey(),
      ]}
      overlay={details && <TallyDialog tally={tally} onClose={() => setDetails(false)} />}
    >
      <Bench
        layout={layout}
        paint={paintBeaker}
        onMouse={onDone}
        under={
          layout.below > 1 && (
            <Canvas
              columns={glass.columns}
              rows={layout.below}
              paint={(surface) => paintRow(surface, layout.below)}
            />
          )
        }
        aside={asideLines(words, done ? after : before, layout.aside)}
      >
        <Canvas columns={width} rows={rows} paint={paintSide} onMouse={onDone} />
      </Bench>
    </Screen>
  );
}

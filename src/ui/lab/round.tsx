import type { ReactElement, ReactNode } from "react";
import { useMemo, useState } from "react";
import type { Aim } from "../../engine/lab/aim.js";
import { mouthOf, portionOf } from "../../engine/lab/aim.js";
import { unplaced } from "../../engine/lab/board/scene.js";
import { facesBoss, lawsOf } from "../../engine/lab/laws.js";
import { isTargetMet, spotsOf } from "../../engine/lab/round.js";
import type { Card } from "../../engine/lab/state.js";
import { clamp } from "../../engine/numbers.js";
import { foresightLines, likelyToFire, standingLines } from "../../text/lab/aiming.js";
import { boardName, findAimedAt, legendLines, shownOutlook } from "../../text/lab/board.js";
import type { RunHandle } from "../../text/lab/choice.js";
import { dollars } from "../../text/lab/describer.js";
import { footnotes } from "../../text/lab/footnotes.js";
import type { Pending } from "../../text/lab/gear.js";
import { gearItems, gearNames, vialItems } from "../../text/lab/gear.js";
import { DOT, dim, gold, leading } from "../../text/spans.js";
import { Lines } from "../kit/line.js";
import { Screen, useLookKey } from "../kit/screen.js";
import type { Surface } from "../scene/surface.js";
import { asideLines, Bench, scoreLines, useLayout, useResting, useSpeedKey } from "./bench.js";
import { Chooser } from "./chooser.js";
import { forecastOf, paintForecast } from "./forecast.js";
import { Hand, MOST_HAND_ROWS } from "./hand.js";
import { paintFurniture, paintStrokes } from "./markers.js";
import { Pointer, turned } from "./pointer.js";
import type { ScreenProps } from "./screen-props.js";
import { paintStrata } from "./strata.js";
import { isQuiet } from "./timeline.js";
import { useDescriber } from "./use-describer.js";
import { useLabIdea } from "./use-new-idea.js";

/** From this many rows, the column lists every find and gives the chain room to be a tree. */
const TALL = 30;

interface RoundProps extends ScreenProps {
  /** The aim is the caller's, so that it outlasts a playback. */
  aim: Aim;
  onAim(aim: Aim): void;
}

/** Choosing a vial, a place and an angle. */
export function Round(props: RoundProps): ReactElement {
  const { state, send } = props;
  const { content, t, words } = useDescriber();
  const layout = useLayout();
  const { glass, width, rows } = layout;
  const { table, puzzle } = state;
  const [wanted, setWanted] = useState(0);
  // A quiet pour comes back here by itself, and so does one that has met the target. An Enter that was meant to move
  // on must not pour again.
  const [isWary, setWary] = useState(
    () =>
      state.lesson === null &&
      props.events.some((each) => "tally" in each && (isQuiet(each.tally) || isTargetMet(state))),
  );
  const [hasAimed, setAimed] = useState(false);
  const [notice, setNotice] = useState<string>();
  const [open, setOpen] = useState<"gear" | "inspect" | Pending>();
  const vial = Math.min(wanted, table.hand.length - 1);
  const card = table.hand[vial] as Card;
  const laws = lawsOf(content, state, card);
  const mouth = mouthOf(laws);
  const x = clamp(props.aim.x, mouth.min, mouth.max);
  const angle = clamp(props.aim.angle, -laws.tilt, laws.tilt) || 0;
  const contents = useResting(content, table.beaker);
  const forecast = useMemo(
    () => forecastOf(content, state, { card, x, angle }),
    [content, state, card, x, angle],
  );
  const { preview, material } = forecast;
  const aimedAt = findAimedAt(table, preview);
  const ownKeys = [useSpeedKey(), useLookKey()];
  const note = useLabIdea(state).lines(width);
  const close = (): void => setOpen(undefined);

  if (open === "inspect") return <Pointer {...props} scene={table} onClose={close} />;
  if (typeof open === "object" && open.needs === "point")
    return <Pointer {...props} scene={table} pending={open} pour={{ card, x, angle }} onClose={close} />;

  function aim(change: Partial<Aim>): void {
    setNotice(undefined);
    setWary(false);
    setAimed(true);
    props.onAim({ x, angle, ...change });
  }
  function choose(at: number): void {
    setNotice(undefined);
    setWary(false);
    setWanted(clamp(at, 0, table.hand.length - 1));
  }
  const attempt: RunHandle["send"] = (action) => {
    const outcome = send(action);
    setNotice(outcome.ok ? undefined : t.refusal(outcome));
    close();
    return outcome;
  };
  function pour(): void {
    const [forgotten] = table.moves.length === 0 && !notice ? unplaced(content, state) : [];
    if (forgotten) setNotice(t("lab.not-placed", { name: words.name(content.devices, forgotten.id) }));
    else if (isWary) setNotice(t(isTargetMet(state) ? "lab.pour-on" : "lab.pour-again"));
    else attempt({ type: "pour", vial, x, angle, stay: true });
    setWary(false);
  }

  function jump(back = false): void {
    const spots = spotsOf(content, state);
    const next = back
      ? (spots.findLast((spot) => spot < x) ?? spots.at(-1))
      : (spots.find((spot) => spot > x) ?? spots[0]);
    aim({ x: next ?? x });
  }

  function paint(surface: Surface): void {
    glass.paint(surface, contents);
    glass.paintLid(surface, mouth);
    paintStrokes({ surface, glass, words }, contents, laws, aimedAt, preview.path);
    paintForecast({ surface, glass, words }, contents, forecast);
    paintFurniture({ surface, glass, words }, contents, table, shownOutlook(preview, words));
    paintStrata({ surface, glass, words }, table, preview.path);
    glass.paintVial(surface, x, angle, material, 1);
  }

  const run = { ...props, send: attempt };
  const gear = gearItems(words, run, setOpen);
  /** A lone device needs no menu. A tool keeps it, since some are spent as they are chosen. */
  function openGear(): void {
    setNotice(undefined);
    const own = table.devices.filter(({ fixed }) => !fixed);
    if (own.length === 1 && state.tools.length === 0) gear[0]?.run?.();
    else setOpen("gear");
  }
  function dialog(): ReactNode {
    if (open === "gear")
      return <Chooser title={t("lab.gear")} items={gear} verb={t("lab.key.use")} onClose={close} />;
    if (typeof open === "object" && "tool" in open)
      return <Chooser title={t("lab.which-vial")} items={vialItems(words, run, open.tool)} onClose={close} />;
    return props.overlay;
  }

  const isTall = rows >= TALL;
  const head = [
    ...(puzzle === null ? scoreLines(words, table.score, table.target, width) : []),
    ...standingLines(words, state, preview, width, isTall),
  ];
  const usable = gearNames(words, state);
  const belt =
    usable.length > 0
      ? leading([[gold(t.key("lab.gear")), " ", usable[0]], ...usable.slice(1)], DOT, width, isTall ? 2 : 1)
      : [];
  const left = rows - head.length - Math.min(MOST_HAND_ROWS, table.hand.length) - belt.length;
  // A boss's rule needs its rows more than the chain does.
  const isTight = !isTall && facesBoss(content, state);
  const parts = isTall
    ? { matches: 3, chain: clamp(left - 14, 4, 10) }
    : isTight
      ? { matches: 1, chain: belt.length > 0 ? 1 : 2 }
      : { matches: 2, chain: note.length > 0 ? clamp(left - 3 - note.length, 1, 3) : 3 };
  const middle = foresightLines(words, state, { card, angle }, preview, width, parts);
  const firing = likelyToFire(words, state, { card, x, angle }, preview);
  const foot = footnotes(
    words,
    props,
    notice,
    width,
    left - middle.length,
    layout.aside === 0 ? firing : undefined,
    aimedAt,
    { note, hasAimed },
  );

  return (
    <Screen
      title={words.title(words.place(state))}
      status={
        puzzle === null && [
          !!table.board && state.lesson === null && dim(`${boardName(words, state, table.board)}  `),
          gold(dollars(state.money)),
        ]
      }
      help={t("lab.help.round")}
      overlay={dialog()}
      keys={[
        table.hand.length > 1 && {
          keys: ["down", "up"],
          shown: "↑↓",
          label: t("lab.key.vial"),
          run: (key) => choose(turned(table.hand.length, vial, key === "up")),
        },
        { keys: [..."123456789"], run: (key) => choose(Number(key) - 1) },
        {
          keys: ["left", "right"],
          shown: "←→",
          label: t("lab.key.move"),
          run: (key) => aim({ x: x + (key === "left" ? -1 : 1) }),
        },
        { keys: ["lab.jump"], label: t("lab.key.jump"), run: (_key, shift) => jump(shift) },
        { keys: ["enter", "space"], label: t("lab.key.pour"), run: pour },
        isTargetMet(state) && {
          keys: ["lab.next"],
          label: t("lab.key.cash-out"),
          run: () => attempt({ type: "continue" }),
        },
        {
          keys: ["lab.inspect"],
          label: words.shows("lab.inspect") && t("lab.key.inspect"),
          run: () => setOpen("inspect"),
        },
        puzzle !== null && {
          keys: ["lab.reroll"],
          label: t("lab.key.restart"),
          run: () => attempt({ type: "puzzle", id: puzzle }),
        },
        {
          keys: ["lab.tilt-left", "lab.tilt-right"],
          shown: ["lab.tilt-left", "lab.tilt-right"],
          label:
            (words.shows("lab.tilt") || (hasAimed && words.shows("lab.guards") && !!aimedAt?.guard)) &&
            t("lab.key.tilt"),
          run: (key) => aim({ angle: angle + (key === "lab.tilt-left" ? -1 : 1) }),
        },
        gear.length > 0 && {
          keys: ["lab.gear"],
          label: usable.length > 0 && t("lab.key.gear"),
          run: openGear,
        },
        state.lesson === null &&
          puzzle === null && {
            keys: ["lab.swap"],
            label: words.shows("lab.swaps") && t("lab.key.swap"),
            run: () => attempt({ type: "swap", vial }),
          },
        ...props.keys,
        ...ownKeys,
      ]}
    >
      <Bench
        layout={layout}
        paint={paint}
        under={
          <Lines
            lines={layout.below > 0 ? legendLines(words, state, table, glass.columns, layout.below) : []}
          />
        }
        aside={asideLines(words, state, layout.aside, firing)}
        onMouse={({ button, x: column }) => {
          if (button !== "left") aim({ angle: angle + (button === "wheelUp" ? -1 : 1) });
          else if (glass.xAt(column) === x) pour();
          else aim({ x: glass.xAt(column) });
        }}
      >
        <Lines lines={head} />
        <Hand
          rows={table.hand.map((each) => [
            words.card(each),
            dim(String(portionOf(content, lawsOf(content, state, each), each).amount)),
          ])}
          chosen={vial}
          onChoose={choose}
        />
        <Lines lines={[...middle, ...belt, ...foot].slice(0, left + belt.length)} />
      </Bench>
    </Screen>
  );
}

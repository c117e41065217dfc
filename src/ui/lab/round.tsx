import { Box, type DOMElement } from "ink";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { entry } from "../../engine/entries.js";
import { spotsOf } from "../../engine/lab/game.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { previewOf } from "../../engine/lab/preview.js";
import { lessonOf } from "../../engine/lab/round.js";
import { censusIn } from "../../engine/lab/scoring/facts.js";
import { type Aim, mouthOf, portionOf } from "../../engine/lab/scoring/pour.js";
import type { Card, LabAction } from "../../engine/lab/state.js";
import { clamp } from "../../engine/numbers.js";
import { dollars } from "../../text/lab/describer.js";
import { footnotes } from "../../text/lab/footnotes.js";
import { bold, dim, flow, gold, heading, padded, prose, type Spans, spread } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useWidget } from "../display/hooks.js";
import { Line, Lines } from "../kit/line.js";
import { Screen, useLookKey } from "../kit/screen.js";
import type { Surface } from "../scene/surface.js";
import { Bench, scoreLines, useLayout, useResting, useSpeedKey } from "./bench.js";
import type { ScreenProps } from "./screen-props.js";
import { useDescriber } from "./use-describer.js";

/** Rows for the hand and for what the chosen vial does, which never move as the cursor does. */
const MOST_HAND_ROWS = 6;
const PARTNER_ROWS = 3;
const PREVIEW_ROWS = 2;

function Hand({
  rows,
  chosen,
  onChoose,
}: {
  rows: [Spans, Spans][];
  chosen: number;
  onChoose(vial: number): void;
}): ReactElement {
  const box = useRef<DOMElement>(null);
  const top = Math.max(0, chosen + 1 - MOST_HAND_ROWS);
  useWidget({
    box,
    mouse: ({ button, y }) =>
      onChoose(button === "left" ? top + y : chosen + (button === "wheelUp" ? -1 : 1)),
  });
  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      {rows.slice(top, top + MOST_HAND_ROWS).map(([label, right], at) => (
        <Line
          key={at}
          text={[gold(`${top + at === chosen ? ">" : " "} ${top + at + 1} `), label]}
          right={right}
          background={top + at === chosen ? THEME.band : undefined}
        />
      ))}
    </Box>
  );
}

/** Choosing a vial, a place and an angle. The aim is the caller's, so that it outlasts a playback. */
export function Round(props: ScreenProps & { aim: Aim; onAim(aim: Aim): void }): ReactElement {
  const { state, send } = props;
  const { content, t, words } = useDescriber();
  const layout = useLayout();
  const { glass, width } = layout;
  const { table } = state;
  const [wanted, setWanted] = useState(0);
  const [notice, setNotice] = useState<string>();
  const vial = Math.min(wanted, table.hand.length - 1);
  const card = table.hand[vial] as Card;
  const laws = lawsOf(content, state, card);
  const mouth = mouthOf(laws);
  const x = clamp(props.aim.x, mouth.min, mouth.max);
  const angle = clamp(props.aim.angle, -laws.tilt, laws.tilt) || 0;
  const contents = useResting(content, table.beaker);
  const preview = useMemo(
    () => previewOf(content, state, card, { x, angle }),
    [content, state, card, x, angle],
  );
  const material = entry(content.materials, portionOf(content, laws, card).material);
  const lesson = lessonOf(content, state);

  function aim(change: Partial<Aim>): void {
    setNotice(undefined);
    props.onAim({ x, angle, ...change });
  }
  function choose(at: number): void {
    setNotice(undefined);
    setWanted(clamp(at, 0, table.hand.length - 1));
  }
  function attempt(action: LabAction): void {
    const outcome = send(action);
    setNotice(outcome.ok ? undefined : t.refusal(outcome));
  }
  const pour = (): void => attempt({ type: "pour", vial, x, angle });
  const spots = spotsOf(content, state);

  function paint(surface: Surface): void {
    glass.paint(surface, contents);
    glass.paintLid(surface, mouth);
    glass.paintPath(surface, contents, preview.path, material);
    glass.paintVial(surface, x, angle, material, 1);
  }

  const firsts = preview.first.map(({ id, muted }) =>
    muted ? dim(`(${words.reaction(id).text})`) : words.reaction(id),
  );
  const glyphs = preview.first.map(({ id }) => ({
    ...words.reaction(id),
    text: entry(content.reactions, id).glyph,
  }));
  const named = flow(firsts, "  ", width);
  const foreseen = named.length > PREVIEW_ROWS ? flow(glyphs, " ", width) : named;
  const nothing = dim(t(preview.blind ? "lab.preview.blind" : "lab.preview.none"));
  const present = Object.keys(censusIn(content, table.beaker).amounts);
  const inDeck = state.cards.map((each) => entry(content.vials, each.vial).material);
  const treatment = card.mod
    ? prose(words.power(entry(content.vialMods, card.mod)), width, THEME.spirit).slice(0, PARTNER_ROWS - 1)
    : [];
  const tilt =
    angle === 0 ? undefined : t("lab.tilt", { arrows: (angle < 0 ? "←" : "→").repeat(Math.abs(angle)) });
  const middle = [
    ...padded(
      [
        ...treatment,
        ...words.partners(material.id, width, PARTNER_ROWS - treatment.length, laws, present, inDeck),
      ],
      PARTNER_ROWS,
    ),
    heading(
      t(preview.score ? "lab.preview.all" : "lab.preview"),
      width,
      preview.score ? bold(gold(`= ${words.score(preview.score)}`)) : tilt,
    ),
    ...padded(foreseen.length > 0 ? foreseen : [nothing], PREVIEW_ROWS),
  ];
  const head = [
    ...scoreLines(words, table.score, table.target, width),
    spread(
      [
        dim(`${t("lab.pours")} `),
        table.pours > 8 ? gold(String(table.pours)) : gold("●".repeat(table.pours)),
        dim("○".repeat(Math.min(table.tallies.length, Math.max(0, 8 - table.pours)))),
      ],
      !lesson && [
        table.swaps > 0 && gold(`${t.key("lab.swap")} `),
        dim(t("lab.swaps", { count: table.swaps })),
      ],
      width,
    ),
    heading(
      t("lab.hand"),
      width,
      laws.peek && table.pile[0]
        ? ["→ ", words.card(table.pile[0])]
        : !lesson && t("lab.pile", { count: table.pile.length }),
    ),
  ];

  const room = layout.rows - head.length - Math.min(MOST_HAND_ROWS, table.hand.length) - middle.length;

  return (
    <Screen
      title={words.title(words.place(state))}
      status={gold(dollars(state.money))}
      help={t("lab.help.round")}
      overlay={props.overlay}
      keys={[
        table.hand.length > 1 && {
          keys: ["down", "up"],
          shown: "↑↓",
          label: t("lab.key.vial"),
          run: (key) => choose((vial + (key === "up" ? table.hand.length - 1 : 1)) % table.hand.length),
        },
        { keys: [..."123456789"], run: (key) => choose(Number(key) - 1) },
        {
          keys: ["left", "right"],
          shown: "←→",
          label: t("lab.key.move"),
          run: (key) => aim({ x: x + (key === "left" ? -1 : 1) }),
        },
        {
          keys: ["lab.jump"],
          label: t("lab.key.jump"),
          run: () => aim({ x: spots.find((spot) => spot > x) ?? spots[0] ?? x }),
        },
        {
          keys: ["lab.tilt-left", "lab.tilt-right"],
          shown: ["lab.tilt-left", "lab.tilt-right"],
          label: t("lab.key.tilt"),
          run: (key) => aim({ angle: angle + (key === "lab.tilt-left" ? -1 : 1) }),
        },
        { keys: ["enter", "space"], label: t("lab.key.pour"), run: pour },
        !lesson && {
          keys: ["lab.swap"],
          label: t("lab.key.swap"),
          run: () => attempt({ type: "swap", vial }),
        },
        ...props.keys,
        useSpeedKey(),
        useLookKey(),
      ]}
    >
      <Bench
        layout={layout}
        paint={paint}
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
        <Lines lines={[...middle, ...footnotes(words, props, notice, width, room)]} />
      </Bench>
    </Screen>
  );
}

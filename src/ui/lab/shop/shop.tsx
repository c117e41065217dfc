import type { DOMElement } from "ink";
import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { useMemo, useRef, useState } from "react";
import { entry } from "../../../engine/entries.js";
import { nextScene } from "../../../engine/lab/board/scene.js";
import { slotsOf } from "../../../engine/lab/laws.js";
import { type Rehearsal, rehearsalOf } from "../../../engine/lab/rehearsal.js";
import { lastRoundFor } from "../../../engine/lab/shop/replay.js";
import { rerollRefusal } from "../../../engine/lab/shop/shop.js";
import { clamp } from "../../../engine/numbers.js";
import { buildLines } from "../../../text/lab/build.js";
import type { RunHandle } from "../../../text/lab/choice.js";
import type { Describer } from "../../../text/lab/describer.js";
import { dollars } from "../../../text/lab/describer.js";
import type { Question, ShopItem } from "../../../text/lab/shop-items.js";
import { packItems, shelfItems } from "../../../text/lab/shop-items.js";
import { amountOf } from "../../../text/lab/tally.js";
import type { Spans } from "../../../text/spans.js";
import {
  bad,
  bold,
  clipSpans,
  DOT,
  dim,
  gold,
  joined,
  padded,
  plain,
  prose,
  spanWidth,
  styled,
} from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useSize, useWidget } from "../../display/hooks.js";
import { Line, Lines } from "../../kit/line.js";
import { PANEL_EDGES, Panel, Row } from "../../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../../kit/screen.js";
import { Canvas } from "../../scene/canvas.js";
import { Glass } from "../beaker.js";
import { useLayout } from "../bench.js";
import { Chooser, QuestionDialog } from "../chooser.js";
import { Playback } from "../playback.js";
import { Pointer, turned } from "../pointer.js";
import type { ScreenProps } from "../screen-props.js";
import { useTints } from "../tints.js";
import { useDescriber } from "../use-describer.js";
import { cardSize, paintCard } from "./cards.js";
import { NextBoard, nextBoardWidth } from "./next-board.js";
import { useShelf } from "./use-shelf.js";

/** The shop's services in a row, each with its price. */
function Services({
  items,
  chosen,
  onClick,
}: {
  items: ShopItem[];
  chosen: ShopItem | undefined;
  onClick(item: ShopItem): void;
}): ReactElement {
  const box = useRef<DOMElement>(null);
  const buttons = items.map((item): Spans => {
    const text = [item.label, item.right && " ", item.right];
    const shown = item.refusal ? dim(plain(text)) : text;
    return item === chosen
      ? styled([gold("["), shown, gold("]")], { background: THEME.band, bold: true })
      : [" ", shown, " "];
  });
  useWidget({
    box,
    mouse({ x, button }) {
      const clicked = items.find((_, at) => x < spanWidth(buttons.slice(0, at + 1)));
      if (button === "left" && clicked) onClick(clicked);
    },
  });
  return (
    <Box ref={box} flexShrink={0}>
      <Line text={buttons} />
    </Box>
  );
}

/** What is held, in one line or two, and the boss to come. */
function heldLines(words: Describer, { state, events }: RunHandle, width: number): Spans[] {
  const { content, t } = words;
  const slots = slotsOf(content, state);
  const fired = events.flatMap((event) => (event.type === "fired" ? event.lines : []));
  const label = gold(`${t("lab.catalysts")} ${state.catalysts.length}/${slots} `);
  const names = [
    ...state.catalysts.map(({ id }): Spans => {
      const line = fired.find((each) => each.id === id);
      return [line && [amountOf(words, line), " "], words.catalyst(id)];
    }),
    ...(words.shows("lab.tools") ? state.tools : []).map(
      (id): Spans => ({ text: `+${words.name(content.tools, id)}`, colour: THEME.sky }),
    ),
  ];
  const room = width - spanWidth(label);
  const fits = (some: Spans[]): boolean => spanWidth(joined(some, "|")) <= room;
  const half = Math.ceil(names.length / 2);
  const rows = (fits(names) ? [names] : [names.slice(0, half), names.slice(half)]).map((some) =>
    joined(
      fits(some) ? some : some.map((name) => clipSpans(name, Math.floor(room / some.length) - 1)),
      dim("│"),
    ),
  );
  const bosses = state.bosses.map((id): Spans => {
    const boss = entry(content.bossRules, id);
    return [
      bad(t("lab.boss", { name: t.text(boss.name) })),
      state.bosses.length === 1 && dim(` ${words.boss(boss)}`),
    ];
  });
  return [
    ...rows.map((row, at) => [at === 0 ? label : " ".repeat(spanWidth(label)), row]),
    words.shows("lab.boss") && joined(bosses, DOT),
  ].map((line) => [" ", clipSpans(line, width)]);
}

export function Shop(props: ScreenProps): ReactElement {
  const { state, send, keys, overlay } = props;
  const { content, t, words } = useDescriber();
  const size = useSize();
  const { ascii } = useLayout().glass;
  const tints = useTints();
  const glass = useMemo(() => new Glass(1, ascii, tints), [ascii, tints]);
  const [asking, setAsking] = useState<Question | "inspect">();
  const [watched, setWatched] = useState<Rehearsal & { title: string }>();
  const lookKey = useLookKey();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each card replays the last round, so only a new state redoes them
  const items = useMemo(() => shelfItems(words, props, setAsking), [words, state]);
  const scene = useMemo(
    () => (words.shows("lab.ahead") ? nextScene(content, state) : undefined),
    [content, state, words],
  );
  const cards = items.filter(({ card }) => card);
  const isCovered = state.phase === "pack" || asking !== undefined;
  const { at, choose, introduction, isWithheld, nextNote } = useShelf(state, items, isCovered);
  const chosen = items[at];
  const close = (): void => setAsking(undefined);
  if (asking === "inspect" && scene) return <Pointer {...props} scene={scene} onClose={close} />;
  if (watched) return <Playback {...watched} events={[]} onDone={() => setWatched(undefined)} />;

  const cardSizes = cardSize(size, cards.length);
  const held = [...heldLines(words, props, size.columns - 2), ...introduction.footer(size.columns)];
  const rows = size.rows - SCREEN_EDGES - cardSizes.rows - 1 - held.length;
  const side = scene ? nextBoardWidth(size, glass, rows) : 0;
  const width = size.columns - side - PANEL_EDGES;

  function take(item: ShopItem | undefined): void {
    if (!item) choose(0);
    else if (isWithheld) nextNote();
    else if (item.refusal === undefined) item.run?.();
  }
  const tried =
    !isWithheld && chosen?.card?.goods.kind === "catalyst" && lastRoundFor(state, chosen.card.goods)
      ? chosen.card
      : undefined;
  function watch(): void {
    const rehearsal = tried && rehearsalOf(content, state, tried.goods);
    if (rehearsal) setWatched({ ...rehearsal, title: t("lab.rehearsal", { name: plain(tried.name) }) });
  }
  /** The first click chooses, and the second takes. */
  const click = (item: ShopItem | undefined): void =>
    item === chosen ? take(item) : item && choose(items.indexOf(item));

  function dialog(): ReactNode {
    if (asking && asking !== "inspect")
      return <QuestionDialog run={props} question={asking} onClose={close} />;
    return state.phase === "pack" ? (
      <Chooser title={t("lab.take-one")} items={packItems(words, props)} />
    ) : (
      overlay
    );
  }

  const about = isWithheld
    ? prose(t("lab.read-first"), width, THEME.dim)
    : [
        ...(chosen?.refusal ? prose(chosen.refusal, width, THEME.warn) : []),
        ...(chosen?.about(width) ?? prose(t("lab.browse"), width, THEME.dim)),
        ...(tried?.tag && words.shows("lab.watch") ? [{ text: t("lab.watch-it"), colour: THEME.sky }] : []),
      ];
  // In a large window, the build fills what the description leaves.
  const detail =
    rows >= 18 ? [...padded(about, Math.max(about.length, 8)), ...buildLines(words, state, width)] : about;
  return (
    <Screen
      title={words.title(t("lab.shop", { place: words.place(state) }))}
      status={bold(gold(dollars(state.money)))}
      help={t("lab.help.shop")}
      overlay={dialog()}
      keys={[
        {
          keys: ["right", "left"],
          shown: "←→",
          label: t("key.choose"),
          run: (key) => choose(turned(items.length, at, key === "left")),
        },
        { keys: ["lab.jump"], run: (_key, shift) => choose(turned(items.length, at, shift)) },
        {
          keys: ["down", "up"],
          run: () =>
            choose(
              at < cards.length
                ? Math.min(cards.length + at, items.length - 1)
                : clamp(at - cards.length, 0, Math.max(0, cards.length - 1)),
            ),
        },
        { keys: [..."123456789"], run: (key) => choose(Math.min(Number(key) - 1, items.length - 1)) },
        {
          keys: ["enter", "space"],
          label: t(isWithheld ? "key.continue" : chosen?.card ? "lab.key.buy" : "key.select"),
          run: () => take(chosen),
        },
        tried && { keys: ["lab.watch"], label: words.shows("lab.watch") && t("lab.key.watch"), run: watch },
        { keys: ["lab.next"], label: t("lab.key.next"), run: () => send({ type: "continue" }) },
        words.shows("lab.reroll") &&
          !rerollRefusal(content, state) && {
            keys: ["lab.reroll"],
            label: t("lab.key.reroll"),
            run: () => send({ type: "reroll" }),
          },
        scene && { keys: ["lab.inspect"], label: t("lab.key.board"), run: () => setAsking("inspect") },
        ...keys,
        lookKey,
      ]}
    >
      <Canvas
        columns={size.columns}
        rows={cardSizes.rows}
        paint={(surface) => {
          for (const [place, item] of cards.entries())
            paintCard(surface, words, ascii, cardSizes, place, item, item === chosen);
        }}
        onMouse={({ x, button }) =>
          button === "left"
            ? click(cards[Math.floor(x / cardSizes.columns)])
            : choose(turned(items.length, at, button === "wheelUp"))
        }
      />
      <Services items={items.slice(cards.length)} chosen={chosen} onClick={click} />
      <Row>
        <Panel
          title={chosen?.card?.name ?? chosen?.label}
          note={chosen?.right}
          width={size.columns - side}
          height={rows}
        >
          <Lines lines={detail.slice(0, rows - 2)} />
        </Panel>
        {scene && (
          <NextBoard
            state={state}
            scene={scene}
            glass={glass}
            width={side}
            rows={rows}
            onInspect={() => setAsking("inspect")}
          />
        )}
      </Row>
      <Lines lines={held} />
    </Screen>
  );
}

import { type ReactElement, type ReactNode, useState } from "react";
import { entry } from "../../engine/entries.js";
import type { Refusal } from "../../engine/game.js";
import { lawsOf, targetOf } from "../../engine/lab/laws.js";
import { buyRefusal, discardRefusal, rerollRefusal } from "../../engine/lab/shop.js";
import type { LabAction } from "../../engine/lab/state.js";
import { priceOf, rerollPrice } from "../../engine/lab/stock.js";
import { newsOf } from "../../engine/lab/view.js";
import { Lines, prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { bold, cell, dim, flow, gold, good, type Spans, spread } from "../kit/spans.js";
import { useSize } from "../stage/hooks.js";
import { THEME } from "../theme.js";
import { About, type Choice, Chooser, SellDialog } from "./chooser.js";
import type { Desk } from "./desk.js";
import { aboutCard, aboutGoods, nameOfGoods } from "./goods.js";
import { drawnShape } from "./shape.js";
import { amountOf } from "./tally.js";
import { dollars, useWords } from "./words.js";

const KIND_WIDTH = 9;
const MENU_ROWS = 10;

function Outlook({
  state,
  events,
  width,
  rows,
}: Pick<Desk, "state" | "events"> & { width: number; rows: number }): ReactElement {
  const { content, t, words } = useWords();
  const inner = width - PANEL_EDGES;
  const { slots } = lawsOf(content, state);
  const targets = content.labRules.rounds.map((_, round) => {
    const line = spread(
      [round < state.round ? "✓ " : round === state.round ? "> " : "  ", t(`lab.round-${round + 1}`)],
      words.score(targetOf(content, state, round)),
      inner,
    );
    return round === state.round ? bold(line) : dim(line);
  });
  const news = newsOf(content, state);
  const fresh = [
    ...news.vials.map((vial) => words.card({ vial })),
    ...news.opens.map((name) => t(`lab.opens.${name}`)),
  ];
  const fired = events.flatMap((event) => (event.type === "fired" ? event.lines : []));
  const held = state.catalysts.map((each): Spans => {
    const line = fired.find(({ id }) => id === each.id);
    return spread(words.catalyst(each.id), line ? amountOf(words, line) : words.growth(each), inner);
  });
  const shelf = [
    ...held,
    ...Array.from({ length: slots - held.length }, () => ({ text: "·", colour: THEME.faint })),
  ].slice(0, 8);
  const outlook = [
    ...targets,
    ...words.bosses(state, inner),
    ...(state.ante > 1 && fresh.length > 0
      ? ["", ...flow([good(t("lab.news")), ...fresh], "  ", inner)]
      : []),
  ];
  const deck = ["", ...flow([gold(t("lab.deck")), ...words.cards(state.cards)], "  ", inner)];
  const room = rows - shelf.length - 4;
  return (
    <Column width={width}>
      <Panel title={t("lab.ante", { ante: state.ante })} grow>
        <Lines
          lines={(outlook.length + deck.length <= room ? [...outlook, ...deck] : outlook).slice(0, room)}
        />
      </Panel>
      <Panel title={t("lab.catalysts")} note={`${held.length}/${slots}`}>
        <Lines lines={shelf} />
      </Panel>
    </Column>
  );
}

export function Shop({ state, events, send, keys, overlay }: Desk): ReactElement {
  const { content, t, words } = useWords();
  const { columns, rows } = useSize();
  const [asking, setAsking] = useState<"sell" | "discard" | { treat: number }>();
  const close = (): void => setAsking(undefined);
  const why = (refusal: Refusal | undefined): string | undefined => refusal && t.refusal(refusal);
  const said = (key: string) => (width: number) => prose(t(key), width, THEME.dim);
  const side = Math.max(33, Math.floor(columns * 0.4));
  const rerollWhy = why(rerollRefusal(content, state));

  const offers = state.shop.offers.map(
    (goods, offer): Choice => ({
      id: `${goods.kind} ${goods.id}`,
      label: [cell(dim(t(`lab.kind.${goods.kind}`)), KIND_WIDTH), nameOfGoods(words, state, goods)],
      right: gold(dollars(priceOf(content, state, goods))),
      refusal: why(buyRefusal(content, state, offer)),
      about: (width) => [
        ...aboutGoods(words, state, goods, width),
        ...(goods.kind === "beaker" ? drawnShape(entry(content.beakers, goods.id)) : []),
      ],
      run: () => (goods.kind === "mod" ? setAsking({ treat: offer }) : send({ type: "buy", offer })),
    }),
  );
  const services: Choice[] = [
    {
      id: "reroll",
      label: t("lab.reroll"),
      right: gold(dollars(rerollPrice(content, state))),
      refusal: rerollWhy,
      about: said("lab.about.reroll"),
      run: () => send({ type: "reroll" }),
    },
    {
      id: "sell",
      label: t("lab.sell"),
      refusal: state.catalysts.length === 0 ? t("refusal.lab-no-catalyst") : undefined,
      about: said("lab.about.sell"),
      run: () => setAsking("sell"),
    },
    {
      id: "discard",
      label: t("lab.discard"),
      right: gold(dollars(content.labRules.prices.discard)),
      refusal: why(discardRefusal(content, state, 0)),
      about: said("lab.about.discard"),
      run: () => setAsking("discard"),
    },
    {
      id: "next",
      label: good(t("lab.next-round")),
      about: (width) =>
        prose(
          t("lab.about.next", {
            step: content.labRules.interestStep,
            cap: lawsOf(content, state).interestCap,
          }),
          width,
          THEME.dim,
        ),
      run: () => send({ type: "continue" }),
    },
  ];

  function deckChooser(
    title: string,
    actionOn: (vial: number) => LabAction,
    refusalOn: (vial: number) => Refusal | undefined,
  ): ReactNode {
    const items = state.cards.map(
      (card, vial): Choice => ({
        id: String(vial),
        label: words.card(card),
        refusal: why(refusalOn(vial)),
        about: (width) => aboutCard(words, state, card, width),
        run() {
          send(actionOn(vial));
          close();
        },
      }),
    );
    return <Chooser title={title} items={items} onClose={close} />;
  }
  function dialog(): ReactNode {
    if (asking === "sell") return <SellDialog state={state} send={send} onClose={close} />;
    if (asking === "discard")
      return deckChooser(
        t("lab.discard"),
        (vial) => ({ type: "discard", vial }),
        (vial) => discardRefusal(content, state, vial),
      );
    if (asking)
      return deckChooser(
        t("lab.treat-which"),
        (vial) => ({ type: "buy", offer: asking.treat, vial }),
        (vial) => buyRefusal(content, state, asking.treat, vial),
      );
    if (state.phase !== "pack") return overlay;
    const picks = [
      ...state.pack.cards.map((card) => ({
        label: words.card(card),
        about: (width: number) => aboutCard(words, state, card, width),
      })),
      ...state.pack.levels.map((id) => ({
        label: nameOfGoods(words, state, { kind: "level", id }),
        about: (width: number) => aboutGoods(words, state, { kind: "level", id }, width),
      })),
    ].map(
      (pick, choice): Choice => ({ ...pick, id: String(choice), run: () => send({ type: "pick", choice }) }),
    );
    const none: Choice = {
      id: "none",
      label: dim(t("lab.take-none")),
      about: said("lab.about.none"),
      run: () => send({ type: "continue" }),
    };
    return <Chooser title={t("lab.take-one")} items={[...picks, none]} />;
  }

  const items = [...offers, ...services];
  const shown = Math.min(items.length, rows > 24 ? items.length : MENU_ROWS);
  return (
    <Screen
      title={t("lab.shop", { place: words.place(state) })}
      status={bold(gold(dollars(state.money)))}
      help={t("lab.help.shop")}
      overlay={dialog()}
      keys={[
        { keys: ["lab.next"], label: t("lab.key.next"), run: () => send({ type: "continue" }) },
        !rerollWhy && {
          keys: ["lab.reroll"],
          label: t("lab.key.reroll"),
          run: () => send({ type: "reroll" }),
        },
        ...keys,
      ]}
    >
      <Row grow>
        <Panel title={t("lab.shelves")} note={bold(gold(dollars(state.money)))} width={columns - side}>
          <Menu
            items={items}
            rows={shown}
            detail={(item) => <About item={item} rows={rows - SCREEN_EDGES - 2 - shown} />}
          />
        </Panel>
        <Outlook state={state} events={events} width={side} rows={rows - SCREEN_EDGES} />
      </Row>
    </Screen>
  );
}

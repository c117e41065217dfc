import { type ReactElement, type ReactNode, useState } from "react";
import { lawsOf, targetOf } from "../../engine/lab/laws.js";
import { rerollRefusal } from "../../engine/lab/shop/shop.js";
import { newsOf } from "../../engine/lab/view.js";
import { dollars, roundKey } from "../../text/lab/describer.js";
import { packItems, type Question, shelfItems } from "../../text/lab/shop-items.js";
import { amountOf } from "../../text/lab/tally.js";
import { bold, dim, flow, gold, good, type Spans, spread } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { About, Chooser, QuestionDialog } from "./chooser.js";
import type { ScreenProps } from "./screen-props.js";
import { useDescriber } from "./use-describer.js";

const MENU_ROWS = 10;

function Outlook({
  state,
  events,
  width,
  rows,
}: Pick<ScreenProps, "state" | "events"> & { width: number; rows: number }): ReactElement {
  const { content, t, words } = useDescriber();
  const inner = width - PANEL_EDGES;
  const { slots } = lawsOf(content, state);
  const targets = content.labRules.rounds.map((_, round) => {
    const line = spread(
      [round < state.round ? "✓ " : round === state.round ? "> " : "  ", t(roundKey(round))],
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

export function Shop(props: ScreenProps): ReactElement {
  const { state, events, send, keys, overlay } = props;
  const { content, t, words } = useDescriber();
  const { columns, rows } = useSize();
  const [asking, setAsking] = useState<Question>();
  const side = Math.max(33, Math.floor(columns * 0.4));
  function dialog(): ReactNode {
    if (asking) return <QuestionDialog run={props} question={asking} onClose={() => setAsking(undefined)} />;
    if (state.phase !== "pack") return overlay;
    return <Chooser title={t("lab.take-one")} items={packItems(words, props)} />;
  }

  const items = shelfItems(words, props, setAsking);
  const shown = Math.min(items.length, rows > 24 ? items.length : MENU_ROWS);
  return (
    <Screen
      title={words.title(t("lab.shop", { place: words.place(state) }))}
      status={bold(gold(dollars(state.money)))}
      help={t("lab.help.shop")}
      overlay={dialog()}
      keys={[
        { keys: ["lab.next"], label: t("lab.key.next"), run: () => send({ type: "continue" }) },
        !rerollRefusal(content, state) && {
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

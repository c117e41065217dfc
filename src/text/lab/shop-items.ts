// The shop's menus, apart from how they are shown.

import { entry, findEntry } from "../../engine/entries.js";
import type { Refusal } from "../../engine/game.js";
import type { LabAction } from "../../engine/lab/actions.js";
import { big } from "../../engine/lab/big.js";
import { isGuided, lawsOf, originalOf, targetOf } from "../../engine/lab/laws.js";
import { buyRefusal, discardRefusal, rerollRefusal, sellRefusal } from "../../engine/lab/shop/shop.js";
import { skipRefusal } from "../../engine/lab/shop/skip.js";
import { priceOf, rerollPrice, salePrice } from "../../engine/lab/shop/stock.js";
import type { Goods, LabState } from "../../engine/lab/state.js";
import { toolSalePrice } from "../../engine/lab/tools.js";
import { newsOf } from "../../engine/lab/view.js";
import type { PlainKey } from "../../engine/messages.generated.js";
import type { Idea } from "../guide.js";
import type { Spans } from "../spans.js";
import { bold, dim, flow, gold, good, prose, spread, warn } from "../spans.js";
import { THEME } from "../theme.js";
import type { Choice, RunHandle } from "./choice.js";
import { cutItem, gemItems } from "./cut.js";
import { type Describer, dollars, roundKey } from "./describer.js";
import { aboutCard, aboutGoods, aboutTool, gainOf, goesOnRack, isToyGoods, nameOfGoods } from "./goods.js";
import { isOnShelf } from "./introductions.js";
import { drawnShape } from "./shape.js";
import { canTrade, tradeItems } from "./trade.js";

/** What a purchase or a service must still be told: which catalyst, vial or gem. */
export type Question = "sell" | "order" | "discard" | "cut" | { treat: number } | { trade: number };

const why = ({ t }: Describer, refusal: Refusal | undefined): string | undefined =>
  refusal && t.refusal(refusal);
export const said =
  ({ t }: Describer, key: PlainKey): Choice["about"] =>
  (width) =>
    prose(t(key), width, THEME.dim);

/** Goods have a card. The shop's services have only a name and a price. */
export interface ShopItem extends Choice {
  card?: { goods: Goods; name: Spans; price: string; tag: Spans };
}

function offerItems(
  words: Describer,
  { state, send }: RunHandle,
  ask: (question: Question) => void,
): ShopItem[] {
  const { content, t } = words;
  return state.shop.offers.flatMap((goods, offer): ShopItem | [] => {
    if (!isOnShelf(words, goods)) return [];
    const [name, price] = [nameOfGoods(words, state, goods), dollars(priceOf(content, state, goods))];
    const gain = gainOf(words, state, goods);
    const trades = canTrade(words, state, offer);
    return {
      id: `${goods.kind} ${goods.id}`,
      label: [dim(t(`lab.kind.${goods.kind}`)), " ", name],
      right: gold(price),
      card: {
        goods,
        name,
        price,
        tag: words.shows("lab.toys") && isToyGoods(words, goods) && { text: t("lab.toy"), colour: THEME.sky },
      },
      refusal: trades ? undefined : why(words, buyRefusal(content, state, offer)),
      about: (width) => [
        ...aboutGoods(words, state, goods, width),
        ...(gain ? prose(gain, width, THEME.dim) : []),
        ...(words.shows("lab.rack") && goesOnRack(words, state, goods)
          ? prose(t("lab.on-the-rack"), width, THEME.good)
          : []),
        ...(trades ? prose(t("lab.takes-a-place"), width, THEME.warn) : []),
        ...(goods.kind === "beaker" ? drawnShape(entry(content.beakers, goods.id)) : []),
      ],
      run: () =>
        trades
          ? ask({ trade: offer })
          : goods.kind === "mod"
            ? ask({ treat: offer })
            : send({ type: "buy", offer }),
    };
  });
}

/** This ante's targets, and what the shop has that it did not have in the last. */
export function anteLines(words: Describer, state: LabState, width: number): Spans[] {
  const { content, t } = words;
  const news = newsOf(content, state);
  const fresh = [
    ...news.vials.map((vial) => words.card({ vial })),
    ...news.opens.map((name) => t(`lab.opens.${name}`)),
  ];
  return [
    ...content.labRules.rounds.map((_, round) => {
      const mark = round < state.round ? "✓ " : round === state.round ? "> " : "  ";
      const target =
        round === 0 && isGuided(content, state)
          ? big(content.labRules.tutorial.target)
          : targetOf(content, state, round);
      const line = spread([mark, t(roundKey(round))], words.score(target), width);
      return round === state.round ? bold(line) : dim(line);
    }),
    ...(state.ante > 1 && fresh.length > 0 ? flow([good(t("lab.news")), ...fresh], "  ", width) : []),
  ];
}

function skipItem(words: Describer, { state, send }: RunHandle): Choice {
  const { content, t } = words;
  const reward = findEntry(content.skipRewards, state.reward ?? "");
  return {
    id: "skip",
    label: t("lab.skip"),
    refusal: why(words, skipRefusal(content, state)),
    about: (width) => [
      ...(reward ? prose(`${t.text(reward.name)}: ${words.reward(reward)}`, width, THEME.good) : []),
      ...prose(t("lab.about.skip"), width, THEME.dim),
    ],
    run: () => send({ type: "skip" }),
  };
}

const SERVICE_IDEAS: Record<string, Idea> = {
  sell: "lab.selling",
  order: "lab.order",
  discard: "lab.discard",
  cut: "lab.cut",
  skip: "lab.skip",
};

export function shelfItems(words: Describer, run: RunHandle, ask: (question: Question) => void): ShopItem[] {
  const { content, t } = words;
  const { state, send } = run;
  const services: Choice[] = [
    {
      id: "reroll",
      label: t("lab.reroll"),
      right: gold(dollars(rerollPrice(content, state))),
      refusal: why(words, rerollRefusal(content, state)),
      about: (width) => [
        ...said(words, "lab.about.reroll")(width),
        ...(words.shows("lab.vouchers") ? said(words, "lab.about.reroll.stays")(width) : []),
      ],
      run: () => send({ type: "reroll" }),
    },
    {
      id: "sell",
      label: t("lab.sell"),
      refusal: state.catalysts.length + state.tools.length === 0 ? t("lab.nothing-to-sell") : undefined,
      about: said(words, "lab.about.sell"),
      run: () => ask("sell"),
    },
    {
      id: "order",
      label: t("lab.order"),
      refusal: state.catalysts.length < 2 ? t("lab.nothing-to-order") : undefined,
      about: said(words, "lab.about.order"),
      run: () => ask("order"),
    },
    {
      id: "discard",
      label: t("lab.discard"),
      right: gold(dollars(content.labRules.prices.discard)),
      refusal: why(words, discardRefusal(content, state, 0)),
      about: said(words, "lab.about.discard"),
      run: () => ask("discard"),
    },
    ...(state.ante >= content.labRules.cut.ante ? [cutItem(words, state, ask)] : []),
    skipItem(words, run),
  ];
  const next: Choice = {
    id: "next",
    label: good(t("lab.next-round")),
    about: (width) => [
      ...(words.shows("lab.boss") ? words.bosses(state, width) : []),
      ...anteLines(words, state, width),
      ...prose(
        !words.shows("lab.interest")
          ? ""
          : t("lab.about.next", {
              step: content.labRules.interestStep,
              cap: lawsOf(content, state).interestCap,
            }),
        width,
        THEME.dim,
      ),
    ],
    run: () => send({ type: "continue" }),
  };
  return [
    ...offerItems(words, run, ask),
    ...services.filter(({ id }) => words.shows(SERVICE_IDEAS[id] ?? "lab.reroll")),
    next,
  ];
}

function saleItems(words: Describer, { state, send }: RunHandle): Choice[] {
  const { content, t } = words;
  const tools = state.tools.map(
    (id, tool): Choice => ({
      id: `tool ${tool}`,
      label: [dim(`${t("lab.kind.tool")} `), words.name(content.tools, id)],
      right: gold(`+${dollars(toolSalePrice(content, id))}`),
      about: (width) => aboutTool(words, id, width),
      run: () => send({ type: "sellTool", tool }),
    }),
  );
  const catalysts = state.catalysts.map((held, slot): Choice => {
    const refusal = sellRefusal(content, state, slot);
    return {
      id: held.id,
      label: [words.catalyst(held.id), " ", words.growth(held)],
      right: gold(`+${dollars(salePrice(content, state, held))}`),
      refusal: refusal && t.refusal(refusal),
      about: (width) => words.aboutCatalyst(held.id, width),
      run: () => send({ type: "sell", slot }),
    };
  });
  return state.phase === "shop" ? [...catalysts, ...tools] : catalysts;
}

/** Taking one moves it a slot to the left, and the first goes to the end. */
function orderItems(words: Describer, { state, send }: RunHandle): Choice[] {
  const { catalysts } = state;
  return catalysts.map((held, slot) => {
    const original = originalOf(words.content, catalysts, held);
    return {
      id: held.id,
      label: words.catalyst(held.id),
      right:
        original !== held &&
        (original ? ["= ", words.catalyst(original.id)] : warn(words.t("lab.copies-nothing"))),
      about: (width) => words.aboutCatalyst(held.id, width),
      run: () => send({ type: "move", slot, to: (slot || catalysts.length) - 1 }),
    };
  });
}

/** The title and the items of a question's menu. */
export function answersTo(
  words: Describer,
  run: RunHandle,
  question: Question,
): { title: string; items: Choice[] } {
  const { content, t } = words;
  const { state, send } = run;
  if (question === "sell") return { title: t("lab.sell"), items: saleItems(words, run) };
  if (question === "order") return { title: t("lab.order.title"), items: orderItems(words, run) };
  if (question === "cut") return { title: t("lab.cut-which"), items: gemItems(words, run) };
  if (question !== "discard" && "trade" in question)
    return { title: t("lab.trade-which"), items: tradeItems(words, run, question.trade) };
  const items = state.cards.map((card, vial): Choice => {
    const [action, refusal]: [LabAction, Refusal | undefined] =
      question === "discard"
        ? [{ type: "discard", vial }, discardRefusal(content, state, vial)]
        : [{ type: "buy", offer: question.treat, vial }, buyRefusal(content, state, question.treat, vial)];
    return {
      id: String(vial),
      label: words.card(card),
      refusal: why(words, refusal),
      about: (width) => aboutCard(words, state, card, width),
      run: () => send(action),
    };
  });
  return { title: t(question === "discard" ? "lab.discard" : "lab.treat-which"), items };
}

export function packItems(words: Describer, { state, send }: RunHandle): Choice[] {
  const { t } = words;
  const picks = [
    ...state.pack.cards.map((card) => ({
      label: words.card(card),
      about: (width: number) => aboutCard(words, state, card, width),
    })),
    ...state.pack.levels.map((id) => ({
      label: nameOfGoods(words, state, { kind: "level", id }),
      about: (width: number) => [
        ...aboutGoods(words, state, { kind: "level", id }, width),
        ...prose(gainOf(words, state, { kind: "level", id }) ?? "", width, THEME.dim),
      ],
    })),
  ].map(
    (pick, choice): Choice => ({ ...pick, id: String(choice), run: () => send({ type: "pick", choice }) }),
  );
  const none: Choice = {
    id: "none",
    label: dim(t("lab.take-none")),
    about: said(words, "lab.about.none"),
    run: () => send({ type: "continue" }),
  };
  return [...picks, none];
}

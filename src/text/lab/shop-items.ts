// The shop's menus, apart from how they are shown.
import { entry } from "../../engine/entries.js";
import type { Refusal } from "../../engine/game.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { buyRefusal, discardRefusal, rerollRefusal, sellRefusal } from "../../engine/lab/shop/shop.js";
import { priceOf, rerollPrice, salePrice } from "../../engine/lab/shop/stock.js";
import type { LabAction } from "../../engine/lab/state.js";
import type { PlainKey } from "../../engine/messages.generated.js";
import { cell, dim, gold, good, prose } from "../spans.js";
import { THEME } from "../theme.js";
import type { Choice, RunHandle } from "./choice.js";
import { type Describer, dollars } from "./describer.js";
import { aboutCard, aboutGoods, nameOfGoods } from "./goods.js";
import { drawnShape } from "./shape.js";

const KIND_WIDTH = 9;

/** What a purchase or a service must still be told: which catalyst, or which vial. */
export type Question = "sell" | "discard" | { treat: number };

const why = ({ t }: Describer, refusal: Refusal | undefined): string | undefined =>
  refusal && t.refusal(refusal);
export const said =
  ({ t }: Describer, key: PlainKey): Choice["about"] =>
  (width) =>
    prose(t(key), width, THEME.dim);

export function shelfItems(
  words: Describer,
  { state, send }: RunHandle,
  ask: (question: Question) => void,
): Choice[] {
  const { content, t } = words;
  const offers = state.shop.offers.map(
    (goods, offer): Choice => ({
      id: `${goods.kind} ${goods.id}`,
      label: [cell(dim(t(`lab.kind.${goods.kind}`)), KIND_WIDTH), nameOfGoods(words, state, goods)],
      right: gold(dollars(priceOf(content, state, goods))),
      refusal: why(words, buyRefusal(content, state, offer)),
      about: (width) => [
        ...aboutGoods(words, state, goods, width),
        ...(goods.kind === "beaker" ? drawnShape(entry(content.beakers, goods.id)) : []),
      ],
      run: () => (goods.kind === "mod" ? ask({ treat: offer }) : send({ type: "buy", offer })),
    }),
  );
  const services: Choice[] = [
    {
      id: "reroll",
      label: t("lab.reroll"),
      right: gold(dollars(rerollPrice(content, state))),
      refusal: why(words, rerollRefusal(content, state)),
      about: said(words, "lab.about.reroll"),
      run: () => send({ type: "reroll" }),
    },
    {
      id: "sell",
      label: t("lab.sell"),
      refusal: state.catalysts.length === 0 ? t("refusal.lab-no-catalyst") : undefined,
      about: said(words, "lab.about.sell"),
      run: () => ask("sell"),
    },
    {
      id: "discard",
      label: t("lab.discard"),
      right: gold(dollars(content.labRules.prices.discard)),
      refusal: why(words, discardRefusal(content, state, 0)),
      about: said(words, "lab.about.discard"),
      run: () => ask("discard"),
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

  return [...offers, ...services];
}

function saleItems(words: Describer, { state, send }: RunHandle): Choice[] {
  const { content, t } = words;
  return state.catalysts.map((held, slot): Choice => {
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
      about: (width: number) => aboutGoods(words, state, { kind: "level", id }, width),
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

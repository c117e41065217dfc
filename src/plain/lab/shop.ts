import { entry } from "../../engine/entries.js";
import { nextScene } from "../../engine/lab/board/scene.js";
import { targetOf } from "../../engine/lab/laws.js";
import { acceptRefusal } from "../../engine/lab/shop/visitor.js";
import type { Visit } from "../../engine/lab/state.js";
import type { RunHandle } from "../../text/lab/choice.js";
import { type Describer, dollars } from "../../text/lab/describer.js";
import { answersTo, packItems, type Question, shelfItems } from "../../text/lab/shop-items.js";
import { priceLines } from "../../text/lab/visitor.js";
import { rolled, WIDE } from "../spoken.js";
import type { Page, Talk } from "../talk.js";
import { describeBeaker } from "./beaker.js";
import { inspectOption } from "./gear.js";
import { inBrief, inFull } from "./options.js";

function answer(talk: Talk, words: Describer, run: RunHandle, question: Question): Promise<boolean> {
  const { title, items } = answersTo(words, run, question);
  return talk.browse({ lines: [title], options: items.map(inBrief) });
}

export function shopPage(talk: Talk, words: Describer, run: RunHandle): Page {
  const { content, t } = words;
  const { state } = run;
  if (state.phase === "pack")
    return { lines: [t("lab.take-one")], options: packItems(words, run).map(inFull) };
  const items = shelfItems(words, run, (question) => answer(talk, words, run, question));
  const scene = nextScene(content, state);
  const target = words.score(targetOf(content, state, state.round));
  return {
    help: t("plain.lab.shop-help"),
    lines: [
      t("lab.shop", { place: words.place(state) }),
      t("plain.lab.purse", { money: dollars(state.money), target }),
      ...words.bosses(state, WIDE, "lab.boss-ahead"),
    ],
    options: [
      ...items.map((item) => (item.card || item.id === "skip" ? inFull : inBrief)(item)),
      scene && {
        label: t("plain.lab.next-board"),
        run: () =>
          talk.browse({
            lines: describeBeaker(words, state, scene, state.next),
            options: [inspectOption(talk, words, state, scene)],
          }),
      },
    ],
  };
}

export function visitorPage(
  talk: Talk,
  words: Describer,
  run: RunHandle,
  { id, gift, outcome }: Visit,
): Page {
  const { content, t } = words;
  const { state, send } = run;
  const visitor = entry(content.labVisitors, id);
  const name = words.catalyst(gift).text;
  const goOn = { label: t(outcome ? "lab.to-shop" : "lab.decline"), run: () => send({ type: "continue" }) };
  if (outcome) {
    const told = outcome.given ? visitor.success : (visitor.failure ?? visitor.success);
    return {
      lines: [rolled(t, outcome.roll), t.text(told), outcome.given && t("lab.gained", { name })],
      options: [goOn],
    };
  }
  const refusal = acceptRefusal(content, state);
  return {
    help: t("lab.help.visitor"),
    lines: [
      t("lab.visitor"),
      t.text(visitor.name),
      t.text(visitor.text),
      name,
      ...words.aboutCatalyst(gift, WIDE),
    ],
    options: [
      {
        label: t("lab.accept"),
        right: visitor.chance === undefined ? t("lab.certain") : `${visitor.chance}%`,
        facts: [`${t("lab.the-price")}:`, ...priceLines(words, state, visitor, WIDE)],
        refusal: refusal && t.refusal(refusal),
        run: () => send({ type: "accept" }),
      },
      state.catalysts.length > 0 && { label: t("lab.sell"), run: () => answer(talk, words, run, "sell") },
      goOn,
    ],
  };
}

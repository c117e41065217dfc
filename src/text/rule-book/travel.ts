import { grouped } from "../../content/translator.js";
import { goodEffect, seconds } from "../travel/names.js";
import { type Chapter, passage } from "./passages.js";

export const travelChapter: Chapter = (content, t) => {
  const { lives, hit, slide, score, milesPerToken } = content.travelRules;
  return [
    passage(t, "lane", {
      lives,
      slowdown: hit.slowdown,
      mercy: seconds(t, hit.mercyTicks),
      slide: seconds(t, slide.ticks),
    }),
    passage(
      t,
      "cities",
      {},
      content.travelStages.map(({ name, metres, slack }) => [
        t.text(name),
        t("book.city", { metres, slack }),
      ]),
    ),
    passage(t, "points", {
      clear: score.clear,
      second: score.perSecond,
      token: score.perToken,
      perfect: score.perfect,
    }),
    passage(
      t,
      "duty-free",
      { miles: milesPerToken },
      content.travelGoods.map((good) => [
        t.text(good.name, { item: t(`travel.kind.${good.kind}`) }),
        `${t("travel.miles", { miles: grouped(good.price) })} → ${goodEffect(t, good)}`,
      ]),
    ),
  ];
};

import { grouped } from "../../content/translator.js";
import { SECOND } from "../../engine/time.js";
import { MEDALS } from "../../engine/travel/content.js";
import { KM_H } from "../../engine/travel/pace.js";
import { goodEffect, seconds, stageName } from "../travel/names.js";
import { type Chapter, passage } from "./passages.js";

export const travelChapter: Chapter = (content, t) => {
  const { lives, hit, slide, score, milesPerToken, pace, packing } = content.travelRules;
  const kmh = (gain = 0): string => String(gain / KM_H);
  return [
    passage(t, "lane", {
      lives,
      slowdown: hit.slowdown,
      mercy: seconds(t, hit.mercyTicks),
      slide: seconds(t, slide.ticks),
    }),
    passage(t, "pace", {}, [
      [
        t("travel.pace.close"),
        t("book.pace.close", { least: kmh(pace.close[0]), most: kmh(pace.close.at(-1)) }),
      ],
      [t("travel.pace.roll"), t("book.pace.roll", { gain: kmh(pace.roll) })],
      [
        t("travel.pace.streak"),
        t("book.pace.streak", { every: pace.streak.every, gain: kmh(pace.streak.gain) }),
      ],
      [t("travel.pace.tailwind"), t("book.pace.tailwind", { gain: kmh(pace.tailwind) })],
      [t("travel.pace.beat"), t("book.pace.beat", { gain: kmh(pace.beat.gain) })],
    ]),
    passage(
      t,
      "cities",
      {},
      content.travelStages.map(({ name, metres, slack, knack }) => [
        t.text(name),
        `${t("book.city", { metres, slack: String(slack) })}. ${t.text(knack ?? {})}`.trimEnd(),
      ]),
    ),
    passage(
      t,
      "medals",
      { miles: packing.miles },
      content.travelTrials.map(({ id, medals }) => [
        stageName(content, t, id),
        MEDALS.map((medal) => `${t(`travel.medal.${medal}`)} ${seconds(t, medals[medal] * SECOND)}`).join(
          ", ",
        ),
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

import { signed } from "../../content/translator.js";
import type { Work } from "../../engine/shop/content.js";
import { rentIn } from "../../engine/shop/store/store.js";
import { PERKS, STATS } from "../../engine/shop/vocabulary.js";
import { describeEffects, describeStanding } from "../campaign/describe-effects.js";
import { checkName, Wording } from "../campaign/wording.js";
import { plain } from "../spans.js";
import { type Chapter, listed, passage, type Row } from "./passages.js";
import { premisesPassages } from "./premises.js";

function workRow(words: Wording, { name, hours, cost, fatigue, check, success, about }: Work): Row {
  const { t } = words;
  const terms = listed([
    t("campaign.hours", { hours }),
    cost > 0 && t.won(cost),
    fatigue > 0 && t("effect.fatigue", { by: signed(fatigue * hours) }),
    check && `${checkName(t, check)} ${check.chance}%`,
  ]);
  return [t.text(name), `${terms} → ${listed(describeEffects(words, success)) || t.text(about)}`];
}

export const shopChapter: Chapter = (content, t) => {
  const { start, year, day, stats, fatigue, mood, money, price, stock, kitchen } = content.shopRules;
  const { hygiene, fryer, customers, awareness, staff, research, rivals, backing } = content.shopRules;
  const { special, cravings, orders, dice, contests, traditions, short } = content.weekRules;
  const words = new Wording(t, content, "");
  return [
    passage(
      t,
      "year",
      {
        days: year.days,
        judged: year.judgedDays,
        short: short.days,
        shortJudged: short.judgedDays,
        cashWon: start.cash,
        broke: money.bankruptAfter,
      },
      content.difficulties.map(({ name, cash, yours, rivals: theirs }): Row => {
        const against = describeStanding(words, theirs).map((fact) =>
          t("book.rivals-have", { fact: plain(fact) }),
        );
        const facts = [t.won((start.cash * cash) / 100), ...describeStanding(words, yours), ...against];
        return [t.text(name), listed(facts)];
      }),
    ),
    passage(
      t,
      "dice",
      { ...content.dice, exp: stats.expOnSuccess, needed: stats.expToGain },
      content.characters.map((owner) => [
        t.text(owner.name),
        listed(STATS.map((stat) => `${t(`stat.${stat}`)} ${owner.stats[stat]}`)),
      ]),
    ),
    passage(t, "day", {
      hours: day.hours,
      sleep: day.sleep,
      weak: fatigue.weak,
      fainted: fatigue.fainted,
      swing: mood.checkSwing,
    }),
    passage(
      t,
      "work",
      {},
      content.work.map((work) => workRow(words, work)),
    ),
    passage(
      t,
      "week",
      {
        draw: special.draw,
        repeated: special.repeated,
        shared: special.shared,
        premium: cravings.premium,
        time: orders.time,
        tip: orders.tip,
        fine: orders.fine,
        dice: dice.count,
        critical: dice.critical,
        fumble: dice.fumble,
      },
      content.crowds.map(({ name, craves, about }) => [
        t.text(name),
        `${listed(craves.map((trait) => words.name("dishTraits", trait)))}. ${t.text(about)}`,
      ]),
    ),
    passage(
      t,
      "contests",
      { weeks: contests.notice, percent: content.shopRules.backing.outletCounts },
      content.contests.map(({ name, about }) => [t.text(name), t.text(about)]),
    ),
    passage(t, "traditions", {
      weeks: traditions.weeks,
      offered: traditions.offered,
      slots: traditions.slots,
      places: traditions.places,
      most: traditions.mostPlaces,
    }),
    passage(t, "share", {
      fade: awareness.fade,
      perSale: awareness.perSale,
      pointWon: awareness.wonPerPoint,
    }),
    passage(t, "price", {
      base: price.fairAtZero,
      step: price.fairPerQuality,
      fan: price.fanPremium,
      loyalty: customers.loyalty,
    }),
    passage(
      t,
      "stock",
      {
        priceWon: stock.price,
        room: stock.room,
        fresh: stock.freshDays,
        loss: stock.qualityLoss,
        fee: stock.standingFee,
        credit: stock.credit,
      },
      content.grades.map((grade) => [
        t.text(grade.name),
        t("campaign.grade", { quality: grade.quality, eachWon: (stock.price * grade.price) / 100 }),
      ]),
    ),
    passage(t, "kitchen", {
      base: kitchen.base,
      perStaff: kitchen.perStaff,
      perProduct: kitchen.perExtraProduct,
      perTech: kitchen.perTech,
      average: content.dice.averageStat,
      products: kitchen.menuSize,
      staff: staff.most,
      least: staff.relief.min,
      most: staff.relief.max,
      hygiene: hygiene.soundAbove,
      fryer: fryer.soundAbove,
    }),
    ...premisesPassages(content, t),
    passage(
      t,
      "research",
      { mastery: research.foundMastery },
      PERKS.map((line) => [
        t(`line.${line}`),
        t("book.levels", {
          gain: t(`line.${line}.gain`, { gain: research.gain[line] }),
          levels: research.difficulty[line].length,
        }),
      ]),
    ),
    passage(t, "rivals", {
      count: rivals.perDistrict,
      soonest: rivals.delay.min,
      latest: rivals.delay.max,
      lastOutlet: backing.lastOutlet,
      notice: backing.notice.outlet,
    }),
    passage(
      t,
      "rent",
      { rentWon: money.rent, upkeepWon: money.upkeep, month: money.month, counts: backing.outletCounts },
      content.districts.map(({ name, id, people, deposit }) => [
        t.text(name),
        t("book.district", { people, rentWon: rentIn(content, id), depositWon: deposit }),
      ]),
    ),
  ];
};

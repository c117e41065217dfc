import { Wording } from "../../content/systems/lab/wording.js";
import { grouped } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import type { Stake } from "../../engine/lab/content.js";
import { HEIGHT, WIDTH } from "../../engine/lab/physics/grid.js";
import { roundKey } from "../lab/describer.js";
import { type Chapter, passage, type Row } from "./passages.js";

export const labChapter: Chapter = (content, t) => {
  const {
    base,
    money,
    targets,
    rounds,
    interestStep,
    sweeps,
    guarded,
    sweepPay,
    prices,
    visitorAntes,
    points,
  } = content.labRules;
  const words = new Wording(content, t);
  const ruled = (each: Stake): Row => [t.text(each.name), words.power(each) || t("lab.no-stake-rules")];
  return [
    passage(t, "run", {
      antes: targets.length,
      rounds: rounds.length,
      hand: base.hand,
      pours: base.pours,
      swaps: base.swaps,
    }),
    passage(t, "beaker", { width: WIDTH, height: HEIGHT, tilt: base.tilt }),
    passage(
      t,
      "gems",
      {
        times: entry(content.finds, content.labRules.gem).times ?? 1,
        least: Math.min(...sweeps),
        most: Math.max(...sweeps),
        guarded: guarded.sweep,
        pay: sweepPay,
      },
      content.finds.map((find) => [t.text(find.name), words.find(find)]),
    ),
    passage(t, "score", {
      most: base.typeCap + 1,
      base: base.baseMult,
      type: base.typeMult,
      depth: base.depthMult,
    }),
    passage(
      t,
      "targets",
      {},
      targets.map((target, at) => [t("lab.ante", { ante: at + 1 }), grouped(target)]),
    ),
    passage(
      t,
      "pay",
      { money, spare: base.sparePay, step: interestStep, cap: base.interestCap },
      rounds.map((round, at) => [t(roundKey(at)), t("book.round", { share: round.share, pay: round.pay })]),
    ),
    passage(t, "shelves", {
      slots: base.slots,
      rack: base.rack,
      reroll: base.rerollCost,
      pack: prices.vialPack,
      size: base.packSize,
      voucher: prices.voucher,
      discard: prices.discard,
      antes: visitorAntes.join(", "),
    }),
    passage(
      t,
      "lab-tools",
      { belt: base.belt },
      content.tools.map((tool) => [t.text(tool.name), words.tool(tool)]),
    ),
    passage(
      t,
      "bosses",
      {},
      content.bossRules.map((boss) => [t.text(boss.name), words.boss(boss)]),
    ),
    passage(t, "stakes", {}, content.stakes.map(ruled)),
    { heading: t("lab.research"), text: t("lab.how-points", points), rows: [] },
  ];
};

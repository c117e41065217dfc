import { entry, findEntry } from "../../../engine/entries.js";
import {
  type Good,
  type ItemKind,
  PATTERN_TYPES,
  type Pattern,
  PICKUPS,
  type TravelContent,
  type TravelStage,
  type Trial,
} from "../../../engine/travel/content.js";
import { isDealt, itinerary } from "../../../engine/travel/itinerary.js";
import { MARKS } from "../../../engine/travel/marks.js";
import { layoutOf } from "../../../engine/travel/strip.js";
import type { Complaint } from "../../problem.js";
import type { Finding, Path } from "../../system.js";
import type { Scenery } from "./scenery.js";

export type TravelSections = TravelContent & { travelScenery: Scenery[] };

const MOST_POWER: Record<ItemKind, number> = {
  lunchbox: 1,
  shield: 1,
  invincibility: 30,
  pass: 1000,
  flask: 90,
  magnet: 30,
  sneakers: 100,
  bag: 3,
};

export function finder(section: string, id: string): (path: Path, complaint: Complaint) => Finding {
  return (path, complaint) => ({ section, id, path, ...complaint });
}

function checkPattern(content: TravelContent, pattern: Pattern): Finding[] {
  const at = finder("patterns", pattern.id);
  const { slips } = layoutOf(content.travelRules, pattern);
  const found = slips.map(({ fault, row, column, mark }) =>
    at(["strip", row], {
      code: fault === "row" && MARKS[mark]?.over ? "travel-strip-floor" : `travel-strip-${fault}`,
      params: {
        mark,
        column: column + 1,
        known: [".", ...Object.keys(MARKS)].join(" "),
        width: MARKS[mark]?.columns ?? 1,
        level: MARKS[mark]?.over ?? (MARKS[mark]?.level ?? 0) + 1,
      },
    }),
  );
  const used = itinerary(content).some((stage) => isDealt(content, pattern, stage));
  return used ? found : [...found, at(["until"], { code: "travel-never-dealt" })];
}

function checkStage(content: TravelSections, stage: TravelStage): Finding[] {
  const { id, speed, mix, itemsAt } = stage;
  const at = finder("travelStages", id);
  const { slowest } = content.travelRules;
  const countries = itinerary(content).filter((other) => other === id).length;
  if (countries !== 1) return [at(["id"], { code: "travel-one-country", params: { countries } })];
  const wanted = PATTERN_TYPES.filter((type) => mix[type] || (type === "itemRoute" && itemsAt.length > 0));
  const lacking = wanted.filter(
    (type) => !content.patterns.some((pattern) => pattern.type === type && isDealt(content, pattern, id)),
  );
  return [
    !findEntry(content.travelScenery, id) && at(["id"], { code: "travel-no-scenery" }),
    speed.min > speed.max && at(["speed"], { code: "min-over-max" }),
    speed.min < slowest && at(["speed"], { code: "travel-too-slow", params: { slowest } }),
    !PATTERN_TYPES.some((type) => mix[type]) && at(["mix"], { code: "empty" }),
    ...lacking.map((type) => at(["mix"], { code: "travel-no-pattern", params: { type } })),
  ].filter((finding) => finding !== false);
}

function checkTrial({ id, medals: { gold, silver, bronze } }: Trial): Finding[] {
  return gold <= silver && silver <= bronze
    ? []
    : [finder("travelTrials", id)(["medals"], { code: "travel-medal-order" })];
}

function checkGood({ id, kind, power }: Good): Finding[] {
  const most = MOST_POWER[kind];
  return power > most
    ? [finder("travelGoods", id)(["power"], { code: "travel-power", params: { kind, most } })]
    : [];
}

export function checkTravel(content: TravelSections): Finding[] {
  const notPickups = Object.keys(content.travelRules.pickups).filter(
    (id) => !PICKUPS.some((kind) => kind === entry(content.travelGoods, id).kind),
  );
  return [
    ...content.patterns.flatMap((pattern) => checkPattern(content, pattern)),
    ...content.travelStages.flatMap((stage) => checkStage(content, stage)),
    ...content.travelTrials.flatMap(checkTrial),
    ...content.travelGoods.flatMap(checkGood),
    ...notPickups.map(
      (id): Finding => ({
        section: "travelRules",
        path: ["pickups", id],
        code: "travel-not-pickup",
        params: { known: PICKUPS.join(", ") },
      }),
    ),
  ];
}

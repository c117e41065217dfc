// What a program can check of the checklist for a new object.

import { findEntry } from "../../../engine/entries.js";
import { BROUGHT, isLetter, marksOf, optionsFor, SIGNS } from "../../../engine/lab/board/drawing.js";
import type {
  Catalyst,
  Device,
  Drawing,
  LabContent,
  Material,
  Reaction,
  Tool,
} from "../../../engine/lab/content.js";
import { MOST_ENTRIES } from "../../../engine/lab/physics/chemistry.js";
import { solutionOf } from "../../../engine/lab/puzzle.js";
import { MOST_FINDS } from "../../../engine/lab/state.js";
import type { EffectArgs, LabCondition, Power, Rule } from "../../../engine/lab/vocabulary.js";
import { entriesOf } from "../../../engine/records.js";
import { widthOf } from "../../../terminal/text.js";
import type { Complaint } from "../../problem.js";
import type { Finding, Path } from "../../system.js";
import { createTranslator, LANGUAGES } from "../../translator.js";
import type { CommonContent } from "../common.js";
import { Wording } from "./wording.js";

/** The cells that screens keep for a name and for rules text. */
const ROOM = { name: 23, catalysts: 152, vouchers: 152, bossRules: 87 };
/** Another language may need this much more. */
const GROWTH = 1.35;
const MOST_WORDS = 15;
/** From these values up, a condition is hard enough to carry an uncommon ×mult. */
const HARD = {
  finds: 4,
  freed: 2,
  types: 5,
  families: 4,
  depth: 3,
  layers: 4,
  materials: 7,
  height: 24,
  money: 25,
} as const;
const ONLY_IN_POURS: (keyof EffectArgs)[] = ["chips", "mult", "times", "echo", "copyVial", "returnVial"];

type Fault = (Complaint & { path?: Path }) | false | undefined;

const uses = (rule: Rule | undefined, ...terms: (keyof EffectArgs)[]): boolean =>
  !!rule?.effects.some((effect) => terms.some((term) => effect[term] !== undefined));

function isHard(when: LabCondition | undefined): boolean {
  const parts = Object.keys(when ?? {}).length + Math.max(0, (when?.all?.length ?? 0) - 1);
  return parts >= 2 || entriesOf(HARD).some(([measure, least]) => (when?.[measure]?.min ?? 0) >= least);
}

function powerFaults({
  rule,
  changes,
  copies,
  board,
}: Power & { copies?: unknown; board?: unknown }): Fault[] {
  const inRound = rule?.on === "pour" || rule?.on === "swap" || rule?.on === "tool";
  return [
    !rule && !copies && !board && Object.keys(changes ?? {}).length === 0 && { code: "lab-does-nothing" },
    rule?.on !== "pour" &&
      uses(rule, ...ONLY_IN_POURS) && { path: ["rule", "on"], code: "lab-wrong-trigger" },
    !inRound && uses(rule, "pours", "swaps") && { path: ["rule", "on"], code: "lab-wrong-trigger" },
    !rule?.once && uses(rule, "pours") && { path: ["rule"], code: "lab-endless-round" },
    !rule?.once &&
      rule?.on === "swap" &&
      uses(rule, "swaps") && { path: ["rule"], code: "lab-endless-round" },
  ];
}

function catalystFaults({ labRules }: LabContent, catalyst: Catalyst): Fault[] {
  const { rarity, price, rule, role, archetypes } = catalyst;
  const band = labRules.priceBands[rarity];
  const mayMultiply = rarity === "uncommon" ? isHard(rule?.when) : rarity !== "common";
  return [
    ...powerFaults(catalyst),
    (price < band.min || price > band.max) && { path: ["price"], code: "lab-price-band", params: band },
    uses(rule, "times", "growTimes") && !mayMultiply && { path: ["rule"], code: "lab-cheap-times" },
    role === "bridge" && archetypes.length < 2 && { path: ["archetypes"], code: "lab-short-bridge" },
  ];
}

function materialFaults(
  { materials, reactions }: LabContent,
  { id, state, density, life, glyph }: Material,
): Fault[] {
  const decays = reactions.some((reaction) => reaction.with.length === 0 && reaction.of.includes(id));
  const wrongWeight = {
    gas: density >= 0,
    liquid: density <= 0,
    powder: density <= 0,
    air: density !== 0,
    wall: false,
    solid: false,
  };
  const twin = materials.find(
    (other) => other.glyph === glyph || (other.state === state && (state === "air" || state === "wall")),
  );
  return [
    wrongWeight[state] && { path: ["density"], code: "lab-density" },
    decays !== (life !== undefined) && { path: ["life"], code: "lab-life" },
    twin &&
      twin.id !== id && {
        path: ["glyph"],
        code: "lab-twin",
        params: { other: twin.id },
        ...(twin.glyph === glyph && twin.state !== "air" && twin.state !== "wall" && { severity: "warning" }),
      },
  ];
}

function reactionFaults({ reactions, materials }: LabContent, reaction: Reaction): Fault[] {
  const shared = (a: string[], b: string[]): boolean => a.some((id) => b.includes(id));
  const clashes = (other: Reaction): boolean =>
    other.dormant === reaction.dormant &&
    shared(other.of, reaction.of) &&
    (shared(other.with, reaction.with) || other.with.length + reaction.with.length === 0);
  const rival = reactions.find(clashes);
  const fixtures = materials.filter(({ state }) => state === "air" || state === "wall");
  const walls = fixtures.filter(({ state }) => state === "wall").map(({ id }) => id);
  return [
    // The later one takes the pair, so a pack keeps its reaction when the game gains one like it.
    rival &&
      rival !== reaction && {
        path: ["with"],
        code: "lab-same-pair",
        params: { other: rival.id },
        severity: "warning",
      },
    !reaction.becomes && (!reaction.leaves || reaction.with.length === 0) && { code: "lab-does-nothing" },
    (shared(
      reaction.of,
      fixtures.map(({ id }) => id),
    ) ||
      shared(reaction.with, walls)) && { path: ["of"], code: "lab-fixture" },
  ];
}

function drawingFaults(content: LabContent, drawing: Drawing): Fault[] {
  const marks = marksOf(drawing.rows);
  const count = (...signs: string[]): number => marks.filter(({ sign }) => signs.includes(sign)).length;
  const unknown = marks.find(({ sign }) => isLetter(sign) && optionsFor(content, drawing, sign).length === 0);
  return [
    unknown && { path: ["rows"], code: "lab-unknown-letter", params: { letter: unknown.sign } },
    (count(SIGNS.gem) === 0 || count(SIGNS.gem, SIGNS.find) > MOST_FINDS) && {
      path: ["rows"],
      code: "lab-gem-count",
      params: { most: MOST_FINDS },
    },
    count(SIGNS.vent) > 0 && drawing.vents.length === 0 && { path: ["rows"], code: "lab-no-vents" },
  ];
}

function guardFindings(content: LabContent): Finding[] {
  return content.labRules.guarded.guards.flatMap((guard, at): Finding[] => {
    const isKnown = (sign: string): boolean =>
      (sign === BROUGHT ? guard.brings : optionsFor(content, guard, sign)).length > 0;
    const unknown = marksOf(guard.rows).find(({ sign }) => isLetter(sign) && !isKnown(sign));
    const path = ["guarded", "guards", at, "rows"];
    return unknown
      ? [{ section: "labRules", path, code: "lab-unknown-letter", params: { letter: unknown.sign } }]
      : [];
  });
}

function deviceFaults({ materials }: LabContent, { kind, material = "" }: Device): Fault[] {
  const state = findEntry(materials, material)?.state;
  const wrong = kind === "creature" ? state !== "solid" : (kind === "vent" || kind === "hoop") && !state;
  return [wrong && { path: ["kind"], code: "lab-device-material" }];
}

function toolFaults({ stroke, primes, effects, trick }: Tool): Fault[] {
  return [[stroke, primes, effects, trick].filter(Boolean).length !== 1 && { code: "lab-one-use" }];
}

function within<Item extends { id: string }>(
  section: string,
  items: readonly Item[],
  faultsOf: (item: Item) => Fault[],
): Finding[] {
  return items.flatMap((item) =>
    faultsOf(item).flatMap((fault) => (fault ? [{ section, id: item.id, ...fault }] : [])),
  );
}

export function check(content: LabContent): Finding[] {
  const lacks = (["air", "wall"] as const).filter(
    (state) => !content.materials.some((material) => material.state === state),
  );
  return [
    ...lacks.map((state): Finding => ({ section: "materials", code: "lab-no-fixture", params: { state } })),
    ...(["materials", "reactions"] as const).flatMap((section) =>
      content[section]
        .slice(MOST_ENTRIES)
        .map(({ id }): Finding => ({ section, id, code: "lab-too-many", params: { most: MOST_ENTRIES } })),
    ),
    ...within("materials", content.materials, (material) => materialFaults(content, material)),
    ...within("reactions", content.reactions, (reaction) => reactionFaults(content, reaction)),
    ...within("catalysts", content.catalysts, (catalyst) => catalystFaults(content, catalyst)),
    ...within("boards", content.boards, (board) => drawingFaults(content, board)),
    ...guardFindings(content),
    ...within("puzzles", content.puzzles, (puzzle) => drawingFaults(content, puzzle)),
    ...within("devices", content.devices, (device) => deviceFaults(content, device)),
    ...within("tools", content.tools, toolFaults),
    ...within("vialMods", content.vialMods, powerFaults),
    ...within("vouchers", content.vouchers, powerFaults),
    ...within("bossRules", content.bossRules, powerFaults),
  ];
}

/** Names and rules text fit their places with room to spare, in both languages. */
function tooLong(content: LabContent): Finding[] {
  return LANGUAGES.flatMap((language) => {
    const t = createTranslator((content as LabContent & CommonContent).messages, language);
    const wording = new Wording(content, t);
    const tooWide = (words: string, room: number, path: string[]): Fault =>
      widthOf(words) * GROWTH > room && {
        path,
        code: "lab-too-wide",
        params: { words, most: Math.floor(room / GROWTH) },
      };
    return (["catalysts", "vouchers", "bossRules"] as const).flatMap((section) =>
      within<LabContent[typeof section][number]>(section, content[section], (item) => {
        const words = wording.power(item);
        const count = words.split(" ").filter((word) => /\p{L}/u.test(word)).length;
        return [
          tooWide(t.text(item.name), ROOM.name, ["name"]),
          tooWide(words, ROOM[section], []),
          language === "en" &&
            count > MOST_WORDS && { code: "lab-too-wordy", params: { words, most: MOST_WORDS } },
        ];
      }),
    );
  });
}

export function verify(content: LabContent): Finding[] {
  const unsolved = within("puzzles", content.puzzles, (puzzle) => [
    !solutionOf(content, puzzle) && { code: "lab-unsolvable" },
  ]);
  return [...tooLong(content), ...unsolved];
}

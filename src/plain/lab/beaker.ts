// The beaker in words. Columns count from 1 here, and from 0 in the engine.

import { entry } from "../../engine/entries.js";
import type { Aim, Scene } from "../../engine/lab/aim.js";
import { gemsLeft, isGuarded, lookInto, settingOf } from "../../engine/lab/board/finds.js";
import { slantsAt } from "../../engine/lab/board/proof.js";
import type { Material } from "../../engine/lab/content.js";
import { previewOf } from "../../engine/lab/foresight/preview.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { HEIGHT, WIDTH } from "../../engine/lab/physics/grid.js";
import { spotsOf } from "../../engine/lab/round.js";
import type { Card, LabState, Layout, PlacedFind } from "../../engine/lab/state.js";
import { aboutDevice, aboutGuard, aboutSweep, fateOf, fromTheLeft, neededBy } from "../../text/lab/board.js";
import type { Describer } from "../../text/lab/describer.js";

/** Bare glass this far above the floor is a ridge, which sheds a stream to its sides. */
const RIDGE = 5;

/** What lies in these columns, the highest first. */
function layersIn(words: Describer, at: ReturnType<typeof lookInto>, from: number, to: number): string[] {
  const found = new Map<Material, { amount: number; depth: number }>();
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = from; x <= to; x++) {
      const material = at(x, y);
      if (material.state === "air" || material.state === "wall") continue;
      const { amount = 0, depth = 0 } = found.get(material) ?? {};
      found.set(material, { amount: amount + 1, depth: depth + y });
    }
  }
  return [...found]
    .sort(([, a], [, b]) => a.depth / a.amount - b.depth / b.amount)
    .map(([{ name }, { amount }]) => `${words.t.text(name)} ${amount}`);
}

/** A line for each stretch that has anything in it. The stretches are the columns nearest to each spot. */
export function describeBeaker(
  words: Describer,
  state: LabState,
  scene: Scene,
  board: Layout | null,
): string[] {
  const { content, t } = words;
  const at = lookInto(content, scene.beaker);
  const { name, about, spots: own } = entry(content.beakers, state.shape);
  const spots = board?.spots.length ? board.spots : own;
  const ends = spots.map((spot, index) => (spot + (spots[index + 1] ?? 2 * WIDTH - spot - 2)) >> 1);
  const stretches = ends.flatMap((to, index) => {
    const from = (ends[index - 1] ?? -1) + 1;
    const layers = layersIn(words, at, from, to);
    return layers.length === 0
      ? []
      : t("plain.lab.stretch", { from: from + 1, to: to + 1, layers: layers.join(", ") });
  });
  function needs(find: PlacedFind): string[] {
    const needed = neededBy(words, state, scene, find);
    return needed === undefined
      ? []
      : [t("plain.lab.needs", { name: words.name(content.materials, needed) })];
  }
  if (stretches.length === 0)
    stretches.push(t("plain.lab.empty", { name: t.text(name), width: WIDTH, about: t.text(about) }));
  return [
    ...stretches,
    ...fromTheLeft(scene).flatMap(([, find]) =>
      find.freed
        ? []
        : [
            `${placeOf(words, scene, find)}.`,
            ...aboutSweep(words, state, find),
            ...needs(find),
            ...aboutGuard(words, find),
          ].join(" "),
    ),
    ...scene.devices.map(
      (device) => `${t("plain.lab.column", { column: device.x + 1 })}, ${aboutDevice(words, device)}`,
    ),
  ];
}

export function placeOf(words: Describer, { beaker }: Scene, find: PlacedFind): string {
  const setting = words.t.text(settingOf(words.content, beaker, find).name);
  return words.t("plain.lab.find", {
    name: words.findName(find),
    column: find.x + 2,
    row: find.y + 1,
    setting,
  });
}

/** What the screen's preview shows: where the stream lands, its likely chain, and what it would do to each find. */
export function describeAim(words: Describer, state: LabState, card: Card, aim: Aim): string[] {
  const { content, t } = words;
  const preview = previewOf(content, state, card, aim);
  const { path, chain, score, blind } = preview;
  if (blind) return [t("lab.preview.blind")];
  const [x, y] = [path.at(-1) ?? aim.x, path.length];
  const under = lookInto(content, state.table.beaker)(x, y);
  const bare = t(HEIGHT - y >= RIDGE ? "plain.lab.ridge" : "plain.lab.floor");
  const on = under.state !== "wall" ? t.text(under.name) : bare;
  const names = chain.map(({ id, known, muted, guess }) => {
    const name = words.reactionIf(known, id).text + (muted ? ` (${t("lab.tally.muted")})` : "");
    return guess ? t("lab.maybe", { name }) : name;
  });
  const fates = fromTheLeft(state.table).flatMap(([at, find]) => {
    const fate = fateOf(preview, at);
    return fate ? t(`plain.lab.${fate}`, { name: words.findName(find), column: find.x + 2 }) : [];
  });
  return [
    t(x === aim.x ? "plain.lab.lands" : "plain.lab.lands-at", { on, column: x + 1 }),
    names.length === 0
      ? t("lab.preview.none")
      : `${t(score ? "lab.preview.all" : "lab.preview")}: ${names.join(", ")}`,
    ...fates,
    score ? t("plain.lab.would-score", { score: words.score(score) }) : "",
  ];
}

/** Straight down at each spot, and at a slant toward each guarded gem. */
export function aimsOf({ content }: Describer, state: LabState): Aim[] {
  const { beaker } = state.table;
  return [
    ...spotsOf(content, state).map((x) => ({ x, angle: 0 })),
    ...gemsLeft(content, state.table)
      .filter((gem) => isGuarded(content, gem))
      .flatMap((gem) => slantsAt(content, lawsOf(content, state), beaker, gem)),
  ];
}

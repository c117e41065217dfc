// The beaker in words. Columns count from 1 here, and from 0 in the engine.
import { entry } from "../../engine/entries.js";
import type { Material } from "../../engine/lab/content.js";
import { spotsOf } from "../../engine/lab/game.js";
import { chemistryOf, materialIn } from "../../engine/lab/physics/chemistry.js";
import { CELLS, cellAt, HEIGHT, unpack, WIDTH } from "../../engine/lab/physics/grid.js";
import { previewOf } from "../../engine/lab/preview.js";
import type { Aim } from "../../engine/lab/scoring/pour.js";
import type { Card, LabState } from "../../engine/lab/state.js";
import type { Describer } from "../../text/lab/describer.js";

/** Bare glass this far above the floor is a ridge, which sheds a stream to its sides. */
const RIDGE = 5;

function lookAt({ content }: Describer, state: LabState): (x: number, y: number) => Material | undefined {
  const chemistry = chemistryOf(content);
  const cells = unpack(state.table.beaker, chemistry, new Int32Array(CELLS));
  return (x, y) => (y < HEIGHT ? materialIn(chemistry, cells, cellAt(x, y)) : undefined);
}

/** What lies in these columns, the highest first. */
function layersIn(words: Describer, at: ReturnType<typeof lookAt>, from: number, to: number): string[] {
  const found = new Map<Material, { amount: number; depth: number }>();
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = from; x <= to; x++) {
      const material = at(x, y);
      if (!material || material.state === "air" || material.state === "wall") continue;
      const { amount = 0, depth = 0 } = found.get(material) ?? {};
      found.set(material, { amount: amount + 1, depth: depth + y });
    }
  }
  return [...found]
    .sort(([, a], [, b]) => a.depth / a.amount - b.depth / b.amount)
    .map(([{ name }, { amount }]) => `${words.t.text(name)} ${amount}`);
}

/** A line for each stretch that has anything in it. The stretches are the columns nearest to each spot. */
export function describeBeaker(words: Describer, state: LabState): string[] {
  const { content, t } = words;
  const at = lookAt(words, state);
  const { name, about, spots } = entry(content.beakers, state.shape);
  const ends = spots.map((spot, index) => (spot + (spots[index + 1] ?? 2 * WIDTH - spot - 2)) >> 1);
  const stretches = ends.flatMap((to, index) => {
    const from = (ends[index - 1] ?? -1) + 1;
    const layers = layersIn(words, at, from, to);
    return layers.length === 0
      ? []
      : t("plain.lab.stretch", { from: from + 1, to: to + 1, layers: layers.join(", ") });
  });
  if (stretches.length > 0) return stretches;
  return [t("plain.lab.empty", { name: t.text(name), width: WIDTH, about: t.text(about) })];
}

/** What the screen's preview shows: where the stream lands, and what it sets off at once. */
export function describeAim(words: Describer, state: LabState, card: Card, aim: Aim): string[] {
  const { content, t } = words;
  const { path, first, score, blind } = previewOf(content, state, card, aim);
  if (blind) return [t("lab.preview.blind")];
  const [x, y] = [path.at(-1) ?? aim.x, path.length];
  const under = lookAt(words, state)(x, y);
  const bare = t(HEIGHT - y >= RIDGE ? "plain.lab.ridge" : "plain.lab.floor");
  const on = under && under.state !== "wall" ? t.text(under.name) : bare;
  const names = first.map(
    ({ id, muted }) => words.reaction(id).text + (muted ? ` (${t("lab.tally.muted")})` : ""),
  );
  return [
    t(x === aim.x ? "plain.lab.lands" : "plain.lab.lands-at", { on, column: x + 1 }),
    names.length === 0
      ? t("lab.preview.none")
      : `${t(score ? "lab.preview.all" : "lab.preview")}: ${names.join(", ")}`,
    score ? t("plain.lab.would-score", { score: words.score(score) }) : "",
  ];
}

export function aimsOf({ content }: Describer, state: LabState): Aim[] {
  return spotsOf(content, state).map((x) => ({ x, angle: 0 }));
}

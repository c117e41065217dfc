import { floorUnder } from "../../engine/lab/board/finds.js";
import type { Material } from "../../engine/lab/content.js";
import { WIDTH } from "../../engine/lab/physics/grid.js";
import { runTrial } from "../../engine/lab/physics/pouring.js";
import { cleanBeaker } from "../../engine/lab/round.js";
import { brushTrial, knownMaterials, sandboxBoard, sandboxPour } from "../../engine/lab/sandbox.js";
import type { LabProgress, LabState } from "../../engine/lab/state.js";
import type { Describer } from "../../text/lab/describer.js";
import { joined } from "../../text/spans.js";
import type { Talk } from "../talk.js";
import { describeBeaker } from "./beaker.js";

/** Pixels in one pour. */
const AMOUNT = 60;

/** Pours known materials into a beaker with no score, and says what happened. */
export function sandbox(talk: Talk, words: Describer, state: LabState, progress: LabProgress): Promise<void> {
  const { content, t } = words;
  const clean = cleanBeaker(content, state.shape);
  let beaker = sandboxBoard(content, 0);

  async function add({ id, state: matter }: Material): Promise<void> {
    const column = await talk.number(t("plain.lab.which-column"), 1, WIDTH, WIDTH / 2);
    const x = (column ?? 1) - 1;
    const result = runTrial(
      content,
      matter === "powder" || matter === "liquid"
        ? sandboxPour(content, beaker, { material: id, amount: AMOUNT }, { x, angle: 0 })
        : brushTrial(content, beaker, id, { x, y: floorUnder(content, beaker, { x, y: 0 }) - 2 }, 3),
    );
    beaker = result.beaker;
    talk.say(
      result.made.length === 0
        ? t("lab.no-reaction")
        : joined(
            result.made.map((made) => words.reaction(made.id)),
            ", ",
          ),
    );
  }
  const materials = knownMaterials(content, progress).map((material) => ({
    label: t.text(material.name),
    run: () => add(material),
  }));
  function empty(): void {
    beaker = clean;
  }
  return talk.stay(() => ({
    lines: [t("lab.sandbox"), ...describeBeaker(words, state, { beaker, finds: [], devices: [] }, null)],
    options: [
      {
        label: t("plain.lab.add"),
        run: () => talk.browse({ lines: [t("lab.page.materials")], options: materials }),
      },
      { label: t("plain.lab.empty-it"), run: empty },
    ],
  }));
}

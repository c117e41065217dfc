import type { ReactElement } from "react";
import { useMemo, useState } from "react";
import { chemistryOf } from "../../../engine/lab/physics/chemistry.js";
import { emptyBeaker, HEIGHT, pack, WIDTH } from "../../../engine/lab/physics/grid.js";
import type { Point } from "../../../engine/lab/physics/pixels.js";
import { discAround } from "../../../engine/lab/physics/pixels.js";
import { Pouring } from "../../../engine/lab/physics/pouring.js";
import type { Made, Trial } from "../../../engine/lab/physics/trial.js";
import {
  brushTrial,
  knownMaterials,
  plainTrial,
  sandboxBoard,
  sandboxPour,
} from "../../../engine/lab/sandbox.js";
import type { LabProgress } from "../../../engine/lab/state.js";
import { clamp } from "../../../engine/numbers.js";
import { chainLines } from "../../../text/lab/chain.js";
import type { Spans } from "../../../text/spans.js";
import { dim, gold, heading, padded } from "../../../text/spans.js";
import { useCovered } from "../../display/hooks.js";
import { useSettings } from "../../host.js";
import { Lines } from "../../kit/line.js";
import { Screen, useLookKey } from "../../kit/screen.js";
import { useLoop } from "../../scene/loop.js";
import type { Surface } from "../../scene/surface.js";
import { Bench, useLayout } from "../bench.js";
import { paintCursor, paintPouring } from "../markers.js";
import { turned, useCursor } from "../pointer.js";
import { useDescriber } from "../use-describer.js";

const BRUSHES = [1, 2, 3, 5, 7];
/** Pixels in one pour. */
const AMOUNT = 60;

/** A beaker with no score. Nothing here is saved or discovered. */
export function Sandbox({ progress, leave }: { progress: LabProgress; leave(): void }): ReactElement {
  const { content, t, words } = useDescriber();
  const { reducedMotion } = useSettings();
  const layout = useLayout();
  const covered = useCovered();
  const { glass, width, rows } = layout;
  const materials = useMemo(() => knownMaterials(content, progress), [content, progress]);
  const [chosen, setChosen] = useState(Math.min(1, materials.length - 1));
  const [brush, setBrush] = useState(3);
  const [shape, setShape] = useState(content.beakers.length);
  const [pouring] = useState(() => new Pouring(content, plainTrial(content, sandboxBoard(content, 0))));
  const [board, setBoard] = useState(0);
  const [running, setRunning] = useState(false);
  const [made, setMade] = useState<Made[]>([]);
  const material = materials[chosen];

  /** Whatever is still moving carries on from where it is. */
  function start(trialOn: (beaker: string) => Trial): void {
    pouring.begin(content, trialOn(pack(pouring.matter.cells, pouring.matter.chemistry)));
    setRunning(true);
  }
  const draw = (point: Point): void =>
    start((beaker) => brushTrial(content, beaker, material?.id, point, brush));
  const { point, keys, onMouse } = useCursor(glass, { x: WIDTH / 2, y: HEIGHT / 4 }, [], draw);
  function empty(): void {
    const next = shape + 1 < content.beakers.length ? shape + 1 : -1;
    setShape(next);
    start(() =>
      plainTrial(content, emptyBeaker(content.beakers[next] ?? { walls: [] }, chemistryOf(content))),
    );
  }
  function nextBoard(): void {
    setBoard(board + 1);
    start(() => plainTrial(content, sandboxBoard(content, board + 1)));
  }
  useLoop({
    running: running && !covered,
    onTicks(ticks) {
      const now = pouring.runTo(pouring.matter.tick + ticks).made();
      if (now.length > 0 && now.map(({ id }) => id).join() !== made.map(({ id }) => id).join()) setMade(now);
      if (pouring.done) setRunning(false);
    },
  });

  function paint(surface: Surface): void {
    const marking = { surface, glass, words };
    paintPouring(marking, pouring, reducedMotion);
    paintCursor(marking, point, discAround(point, brush));
  }

  const listed = Math.min(materials.length, rows - 12);
  const top = clamp(chosen - (listed >> 1), 0, materials.length - listed);
  const turn = (back: boolean): void => setChosen(turned(materials.length, chosen, back));
  const flows = material?.state === "powder" || material?.state === "liquid";
  return (
    <Screen
      title={words.title(t("lab.sandbox"))}
      status={dim(t("lab.brush", { size: BRUSHES.indexOf(brush) + 1 }))}
      help={t("lab.help.sandbox")}
      keys={[
        ...keys,
        { keys: ["enter", "space"], label: t("lab.key.draw"), run: () => draw(point) },
        {
          keys: ["lab.tilt-left", "lab.tilt-right"],
          shown: ["lab.tilt-left", "lab.tilt-right"],
          label: t("lab.key.material"),
          run: (key) => turn(key === "lab.tilt-left"),
        },
        { keys: ["lab.jump"], run: (_key, shift) => turn(!!shift) },
        flows && {
          keys: ["lab.swap"],
          label: t("lab.key.pour"),
          run: () =>
            start((beaker) =>
              sandboxPour(
                content,
                beaker,
                { material: material.id, amount: AMOUNT },
                { x: point.x, angle: 0 },
              ),
            ),
        },
        { keys: ["lab.next"], label: t("lab.key.new-board"), run: nextBoard },
        { keys: ["lab.reroll"], label: t("lab.key.empty"), run: empty },
        {
          keys: [..."12345"],
          shown: "1-5",
          label: t("lab.key.brush"),
          run: (key) => setBrush(BRUSHES[Number(key) - 1] ?? brush),
        },
        {
          keys: ["backspace", "delete"],
          label: t("lab.key.erase"),
          run: () => start((beaker) => brushTrial(content, beaker, undefined, point, brush)),
        },
        { keys: ["escape"], label: t("key.back"), run: leave },
        useLookKey(),
      ]}
    >
      <Bench
        layout={layout}
        paint={paint}
        onMouse={(mouse) => (mouse.button === "left" ? onMouse(mouse) : turn(mouse.button === "wheelUp"))}
      >
        <Lines
          lines={[
            heading(t("lab.page.materials"), width, `${chosen + 1}/${materials.length}`),
            ...materials
              .slice(top, top + listed)
              .map(({ id }): Spans => [gold(id === material?.id ? "> " : "  "), words.material(id)]),
            ...padded(
              material
                ? words.partners(
                    material.id,
                    width,
                    3,
                    undefined,
                    [],
                    materials.map(({ id }) => id),
                  )
                : [],
              3,
            ),
            heading(t("lab.chain"), width),
            ...chainLines(words, made, width, rows - listed - 5),
          ]}
        />
      </Bench>
    </Screen>
  );
}

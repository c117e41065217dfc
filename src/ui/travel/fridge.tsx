import { type ReactElement, useState } from "react";
import { clamp } from "../../engine/numbers.js";
import type { Souvenir } from "../../engine/travel/content.js";
import type { TravelProgress } from "../../engine/travel/state.js";
import { seedNote } from "../../text/seed.js";
import { dim, gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { stageName } from "../../text/travel/names.js";
import { recordText } from "../../text/travel/records.js";
import { useSize } from "../display/hooks.js";
import { useApp, useAscii } from "../host.js";
import { Gap, Line, Prose } from "../kit/line.js";
import { Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { SceneCanvas } from "../scene/canvas.js";
import { type Scene, scaleToFit } from "../scene/scene.js";
import { LANE_SIZE } from "./backdrop.js";

/** In cells. */
const MAGNET = { columns: 8, rows: 3 };
const FRIDGE = { columns: 53, rows: 22, left: 5, across: 5, shelves: [1, 7, 11, 15], seam: 5, floor: 20 };
const PAGE = FRIDGE.across * FRIDGE.shelves.length;
const ENAMEL = { door: 0xa4c8c4, shade: 0x88b0b0, edge: 0x4c7078, handle: 0xf4f1e8, floor: 0x5c3a28 };

function paintMagnet(
  scene: Scene,
  { art }: Souvenir,
  owned: boolean,
  x: number,
  row: number,
  shade: number,
): void {
  if (owned || !scene.ascii)
    scene.sprite(art, x, (row + MAGNET.rows) * 2, { colour: owned ? undefined : shade });
  else scene.glyphs(x + 3, (row + 1) * 2, "?", THEME.faint);
}

/** One souvenir, or its shadow. */
export function Magnet({ souvenir, owned }: { souvenir: Souvenir; owned: boolean }): ReactElement {
  function paint(scene: Scene): void {
    if (owned) scene.fill(0, 0, MAGNET.columns, MAGNET.rows * 2, ENAMEL.door);
    paintMagnet(scene, souvenir, owned, 0, 0, THEME.faint);
  }
  return <SceneCanvas columns={MAGNET.columns} rows={MAGNET.rows} paint={paint} />;
}

function placeOf(index: number): { x: number; row: number } {
  const shelf = Math.floor((index % PAGE) / FRIDGE.across);
  return {
    x: FRIDGE.left + (index % FRIDGE.across) * (MAGNET.columns + 1),
    row: FRIDGE.shelves[shelf] ?? 0,
  };
}

function paintDoors(scene: Scene): void {
  const [width, floor, seam] = [FRIDGE.columns - 2, FRIDGE.floor * 2, FRIDGE.seam * 2];
  scene.fill(0, floor + 1, FRIDGE.columns, 3, ENAMEL.floor);
  scene.fill(2, 0, width - 2, 1, ENAMEL.door);
  scene.fill(1, 1, width, floor - 2, ENAMEL.door);
  scene.fill(width, 1, 1, floor - 2, ENAMEL.shade);
  scene.fill(1, seam, width, 1, ENAMEL.edge);
  scene.fill(1, floor - 1, width, 1, ENAMEL.edge);
  for (let y = 2; y < floor - 2; y += 2) for (const x of [1, width]) scene.glyphs(x, y, "|", ENAMEL.door);
  for (const y of [0, seam, floor - 2]) scene.glyphs(2, y, y === seam ? "=" : "-", ENAMEL.door, width - 2);
  for (const x of [4, width - 5]) {
    scene.fill(x, floor, 3, 1, ENAMEL.edge);
    scene.glyphs(x, floor, "#", ENAMEL.edge, 3);
  }
  for (const y of [4, 5, 6, 7, 14, 15, 16, 17, 18, 19, 20, 21]) scene.dot(2, y, "]", ENAMEL.handle);
}

interface FridgeProps {
  progress: TravelProgress;
  leave(): void;
  /** What is said on coming home, in place of the first souvenir's story. */
  welcome?: string[];
}

/** The fridge at home, which fills up with souvenirs. */
export function Fridge({ progress, leave, welcome }: FridgeProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const ascii = useAscii();
  const scale = scaleToFit({ columns, rows: rows - SCREEN_EDGES }, LANE_SIZE, ascii);
  const { souvenirs } = content;
  const [at, setAt] = useState(welcome ? undefined : 0);
  const owns = ({ id }: Souvenir): boolean => progress.souvenirs.includes(id);
  const first = Math.floor((at ?? 0) / PAGE) * PAGE;
  const page = souvenirs.slice(first, first + PAGE);
  const chosen = at === undefined ? undefined : souvenirs[at];

  function paint(scene: Scene): void {
    paintDoors(scene);
    for (const [index, souvenir] of page.entries()) {
      const { x, row } = placeOf(index);
      paintMagnet(scene, souvenir, owns(souvenir), x, row, ENAMEL.shade);
      if (souvenir !== chosen) continue;
      scene.fill(x, (row + MAGNET.rows) * 2 + 1, MAGNET.columns, 1, THEME.paper);
      scene.glyphs(x, (row + MAGNET.rows) * 2, "^", THEME.gold, MAGNET.columns);
    }
  }
  function click(column: number, line: number): void {
    const index = page.findIndex((_, other) => {
      const { x, row } = placeOf(other);
      return column >= x && column < x + MAGNET.columns && line >= row && line < row + MAGNET.rows;
    });
    if (index >= 0) setAt(first + index);
  }
  const steps: Record<string, number> = { right: 1, left: -1, down: FRIDGE.across, up: -FRIDGE.across };
  const move = (key: string): void =>
    setAt(at === undefined ? 0 : clamp(at + (steps[key] ?? 0), 0, souvenirs.length - 1));

  const story = (souvenir: Souvenir): ReactElement => (
    <>
      <Prose text={t.text(souvenir.name)} colour={owns(souvenir) ? THEME.gold : THEME.dim} />
      <Line />
      {owns(souvenir) && <Prose text={t.text(souvenir.about)} />}
      {owns(souvenir) && !progress.records[souvenir.stage] && (
        <Prose text={t("outing.by-dice")} colour={THEME.sky} />
      )}
      {owns(souvenir) && <Line />}
      {souvenir.challenge && <Prose text={t.text(souvenir.challenge.name)} colour={THEME.spirit} />}
      <Prose
        text={souvenir.challenge ? t.text(souvenir.challenge.text) : t("travel.fridge.for-clear")}
        colour={THEME.dim}
      />
      <Gap />
      <Prose text={recordText(t, progress.records[souvenir.stage]).replace(" · ", "\n")} colour={THEME.dim} />
      {progress.records[souvenir.stage] && (
        <Line text={dim(seedNote(t, progress.records[souvenir.stage]?.seed ?? ""))} />
      )}
    </>
  );
  return (
    <Screen
      title={`${t("mode.travel")} · ${t("travel.map.fridge")}`}
      status={gold(`${souvenirs.filter(owns).length}/${souvenirs.length}`)}
      help={t("travel.help.fridge")}
      keys={[
        { keys: Object.keys(steps), shown: "←↑↓→", label: t("key.choose"), run: move },
        {
          keys: welcome ? ["enter", "escape"] : ["escape", "enter"],
          label: t(welcome ? "key.continue" : "key.back"),
          run: leave,
        },
        useLookKey(),
      ]}
    >
      <Row>
        <SceneCanvas
          columns={FRIDGE.columns * scale}
          rows={FRIDGE.rows * scale}
          least={FRIDGE}
          paint={paint}
          onMouse={({ x, y }) => click(x / scale, y / scale)}
        />
        <Panel
          title={chosen ? stageName(content, t, chosen.stage) : t("travel.home")}
          width={columns - FRIDGE.columns * scale}
          height={rows - SCREEN_EDGES}
        >
          {chosen ? story(chosen) : <Prose text={welcome?.join("\n\n") ?? ""} />}
        </Panel>
      </Row>
    </Screen>
  );
}

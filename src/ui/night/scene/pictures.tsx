// Still scenes: the village, a stage seen from afar, and the moment of death.

import type { ReactElement } from "react";
import type { Content } from "../../../content/systems/index.js";
import { findEntry } from "../../../engine/entries.js";
import type { NightStage, Scenery } from "../../../engine/night/climb/content.js";
import type { Kit } from "../../../engine/night/climb/state.js";
import type { Field } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import { landOf, TILE } from "../../../engine/night/fight/land.js";
import { PX } from "../../../engine/night/fight/space.js";
import { withinView } from "../../../engine/night/fight/spawn.js";
import { wildFigure } from "../../../engine/night/party.js";
import { figureOf, type Recruit } from "../../../engine/recruits/index.js";
import { widthOf } from "../../../terminal/text.js";
import { THEME } from "../../../text/theme.js";
import { useApp } from "../../host.js";
import { SceneCanvas } from "../../scene/canvas.js";
import { artOf } from "../../scene/sprites.js";
import { paintBackdrop, sceneryOf } from "./backdrop.js";
import { paintField } from "./field.js";
import { paintFoe } from "./foes.js";
import { paintHazard } from "./hazards.js";
import { paintLand } from "./land.js";
import { type Outfit, paintOutfit } from "./outfit.js";
import { View } from "./view.js";

interface Size {
  columns: number;
  rows: number;
}

interface StillProps extends Size {
  camera?: number;
  /** Rows of the world that are cut off at the bottom. */
  cut?: number;
  draw(view: View, content: Content): void;
}

function Still({ columns, rows, camera = 0, cut = 1, draw }: StillProps): ReactElement {
  const { content } = useApp();
  return (
    <SceneCanvas
      columns={columns}
      rows={rows}
      paint={(scene) => draw(new View(scene, camera, scene.height + 2 * cut), content)}
    />
  );
}

function paintClearing(view: View, content: Content, scenery: Scenery, bare: boolean): void {
  paintBackdrop(view, content, { scenery, bare });
  paintLand(view, landOf(content, [content.nightRules.clearing]), scenery);
}

/** Pixels across and up: two recruits in the yard, two on the roof, one on the jars and one afloat. */
const PERCHES = [
  [53, 0],
  [43, 0],
  [8, 10],
  [18, 10],
  [29, 6],
  [39, 11],
] as const;

interface VillageProps extends Size {
  recruits: readonly Recruit[];
  kit?: Outfit;
  /** The villager who is talking. */
  speaker?: string | undefined;
}

/** The yard behind the shop, with those who have followed you home. */
export function VillagePicture({
  recruits,
  kit = { gear: {} },
  speaker,
  ...size
}: VillageProps): ReactElement {
  function draw(view: View, content: Content): void {
    const stand = (name: string, x: number): void =>
      view.sprite(artOf(content.art, `night-${name}`), x * PX, TILE);
    const [first] = content.nightStages;
    if (first) paintClearing(view, content, sceneryOf(content, first), true);
    stand("hanok", 13);
    stand("jars", 32);
    stand("gate", 71);
    for (const [index, [x, y]] of PERCHES.entries()) {
      const recruit = recruits[index];
      if (recruit)
        view.sprite(figureOf(content, recruit, wildFigure(content, recruit.id)), x * PX, TILE + y * PX);
    }
    paintOutfit(view.scene, content, kit, view.x(61 * PX), view.y(TILE));
    const villager = findEntry(content.figures, speaker ?? "");
    if (villager) view.sprite(villager.sprite, 71 * PX, TILE, { flip: true });
  }
  return <Still {...size} draw={draw} />;
}

/** A stage with its boss, who is a shadow until it has been beaten. */
export function StagePicture({
  stage,
  beaten,
  ...size
}: Size & { stage: NightStage; beaten: boolean }): ReactElement {
  function draw(view: View, content: Content): void {
    paintClearing(view, content, sceneryOf(content, stage), false);
    view.sprite(artOf(content.art, "night-hero"), (view.scroll + 6) * PX, TILE);
    const sprite = spriteOf(content, stage.lair.boss);
    view.sprite(sprite, (view.scroll + view.scene.width - 14) * PX, TILE, {
      flip: true,
      colour: beaten ? undefined : THEME.faint,
    });
  }
  return <Still {...size} draw={draw} />;
}

/** The field as it was left, with all but the killer in shadow, cut to the rows around the hero. */
export function LastMoment({
  stage,
  field,
  kit,
  source,
  name,
  ...size
}: Size & { stage: NightStage; field: Field; kit: Kit; source: number; name: string }): ReactElement {
  const { y } = field.hero;
  const hazards = field.hazards.filter(({ id }) => id === source);
  const foes = field.foes.filter(({ id }) => id === (hazards[0]?.owner ?? source));
  const [killer] = [...hazards, ...foes];
  const bystanders = field.foes.filter((foe) => !foes.includes(foe));
  function draw(view: View, content: Content): void {
    paintField(
      view,
      content,
      sceneryOf(content, stage),
      { ...field, foes, hazards, allies: [], pickups: [], shots: [], flashes: [] },
      { calm: true, bare: view.scene.ascii, kit, bystanders, puffs: [] },
    );
    // Only here does the killer go over the hero, who would hide a small one.
    for (const hazard of hazards) paintHazard(view, content, hazard);
    for (const foe of foes)
      if (foe === killer && foe.phase < 0)
        paintFoe(view, content, landOf(content, field.route), foe, 0, true);
    const label = ` ${name} `;
    const margin = (widthOf(label) * PX) / 2 + PX;
    const x = withinView(field.camera, killer?.x ?? 0, margin);
    if (killer) view.label(x, y + 14 * PX, label, THEME.paper, THEME.gold);
  }
  return (
    <Still
      {...size}
      camera={field.camera}
      cut={Math.max(0, Math.round(y / PX / 2) + 8 - size.rows)}
      draw={draw}
    />
  );
}

/** A hero in the gear that is worn, twice the size. */
export function HeroPicture({ outfit, columns }: { outfit: Outfit; columns: number }): ReactElement {
  const { content } = useApp();
  return (
    <SceneCanvas
      columns={columns}
      rows={10}
      least={{ columns: 14, rows: 5 }}
      paint={(scene) => paintOutfit(scene, content, outfit, scene.width >> 1, scene.height)}
    />
  );
}

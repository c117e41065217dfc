// The shop's walls, roof and sign, cut away to show the rooms.
import { findEntry } from "../../../engine/entries.js";
import type { ShopStyle } from "../../../engine/shop/premises/content.js";
import { type Colour, mix } from "../../../terminal/colour.js";
import { widthOf } from "../../../terminal/text.js";
import { legible, THEME } from "../../../text/theme.js";
import { scatter } from "../../scene/particles.js";
import { LAMPLIGHT } from "./lane.js";
import { block, outdoors, piece, type Span, type Stage } from "./stage.js";

type Decor = Omit<ShopStyle, "id" | "name">;

const PLAIN: Decor = { wall: 0x8c6444, panel: 0x5c3e2e, trim: 0xd8443c, pattern: " " };
const [FRAME, TILE, SNOW, GREASE] = [0x3a2a2c, 0x5c8ca0, 0xeef2ff, 0x3c2c10];

/** The wall is brightest under each lamp. With the shop shut the lamps are out. */
function paintRoom(
  stage: Stage,
  { x, width }: Span,
  colourAt: (x: number, y: number) => Colour,
  pattern: string,
): void {
  const { scene, layout, picture } = stage;
  const { ceiling, ground } = layout;
  const lamps = width > 30 ? [x + width * 0.27, x + width * 0.73] : [x + width * 0.5];
  for (let y = ceiling; y < ground; y += scene.ascii ? 2 : 1) {
    for (let at = x; at < x + width; at++) {
      const away = Math.min(...lamps.map((lamp) => Math.hypot((at - lamp) * 0.75, y - ceiling - 1)));
      const glow = Math.ceil(Math.max(0, 1 - away / 11) * 4) / 4;
      const own = colourAt(at, y);
      const lit = picture.open
        ? mix(mix(own, FRAME, 0.42), LAMPLIGHT, glow * 0.2)
        : mix(own, THEME.paper, 0.65);
      block(scene, { x: at, y, width: 1, height: 1 }, lit, pattern, 0.3);
    }
  }
  if (ground - ceiling <= 10) return;
  const style = picture.open ? {} : { colour: THEME.faint };
  for (const lamp of lamps)
    scene.sprite(piece(stage, "lamp"), lamp, ceiling + (scene.ascii ? 2 : 3), { ...style, centred: true });
}

function paintGrease({ scene, layout, picture, content }: Stage): void {
  const { kitchen, front, ceiling, ground } = layout;
  const width = front.x - kitchen.x - 3;
  const dirt = Math.max(0, content.shopRules.hygiene.soundAbove + 10 - picture.hygiene);
  for (let stain = 0; stain < (dirt * width) / 110; stain++) {
    // Most of it is in the kitchen.
    const x = kitchen.x + 1 + scatter(stain * 3, stain % 3 === 0 ? width : kitchen.width);
    const y = ceiling + scatter(stain * 5 + 1, ground - ceiling - 2);
    scene.fill(x, y, 1 + (stain % 2), 1, GREASE);
    scene.fill(x, y, 1, 1 + (stain % 3), GREASE);
    scene.glyphs(x, y, stain % 2 === 0 ? "%" : ";", 0x9a7a30);
  }
}

function paintAttic(stage: Stage): void {
  const { scene, layout, picture } = stage;
  if (!layout.attic) return;
  const { x, y, width, height } = layout.attic;
  for (let plank = 0; plank < height; plank += 2)
    block(scene, { x, y: y + plank, width, height: 2 }, mix(0x4c3840, LAMPLIGHT, 0.16 - plank * 0.015));
  scene.sprite(piece(stage, "skylight"), x + width - 7, y + (scene.ascii ? 2 : 5), {
    palette: { l: stage.light.zenith },
  });
  for (const side of [x, x + width - 1])
    block(scene, { x: side, y, width: 1, height }, scene.ascii ? 0xb08860 : FRAME, "|");
  const tiles = outdoors(stage, 0x3c4c6c);
  for (let up = 0; up < 4; up++) {
    const inset = up * 2 - 2;
    for (let at = x + inset; at < x + width - inset; at++) {
      const colour =
        picture.season === "winter" && up > 1
          ? outdoors(stage, SNOW)
          : mix(tiles, 0xffffff, at % 2 === 0 ? 0.12 : 0);
      const glyph = at === x + inset ? "/" : at === x + width - inset - 1 ? "\\" : "n";
      if (!scene.ascii || up % 2 === 1)
        block(scene, { x: at, y: y - 1 - up, width: 1, height: 1 }, colour, glyph);
    }
  }
  for (const eave of [x - 3, x + width + 2]) scene.fill(eave, y - 2, 1, 1, tiles);
}

/** The sign's left edge and width. What stands on the roof keeps clear of it. */
export function signOf({ layout: { hall }, t, scene }: Stage): Span {
  const width = Math.ceil(widthOf(t("picture.sign")) / scene.scale) + 4;
  return { x: hall.x + hall.width - width - 1, width };
}

function paintSign(stage: Stage, { trim }: Decor): void {
  const { scene, layout, picture, light, t, tick } = stage;
  const { x, width } = signOf(stage);
  const row = layout.roof - (layout.attic ? 6 : layout.roof > 6 ? 4 : 2);
  const isNeon = picture.fittings.includes("signboard");
  const board = isNeon ? 0x24102c : mix(trim, FRAME, 0.3 + light.dark * 0.15);
  for (const leg of [x + 2, x + width - 3])
    block(scene, { x: leg, y: row + 2, width: 1, height: layout.roof - row - 2 }, FRAME, "|");
  scene.fill(x, row - 1, width, 4, board);
  for (let at = 0; at < width; at++) {
    const edge = !isNeon ? mix(board, FRAME, 0.45) : (at + (tick >> 3)) % 6 === 0 ? 0xffc0e0 : 0xf0489c;
    for (const y of [row - 1, row + 2]) scene.fill(x + at, y, 1, 1, edge);
    scene.glyphs(x + at, row - 2, isNeon ? "*" : "_", legible(edge));
    if (at === 0 || at === width - 1) scene.fill(x + at, row, 1, 2, edge);
    scene.glyphs(x + at, row, at === 0 ? "[" : at === width - 1 ? "]" : " ", legible(edge), 1, board);
  }
  scene.label(
    x + width / 2,
    row,
    t("picture.sign"),
    !picture.open ? THEME.dim : isNeon ? 0xff9cd0 : 0xfff0c8,
    board,
  );
}

function paintDoor(stage: Stage, { trim }: Decor): void {
  const { scene, layout, picture } = stage;
  const { front, ceiling, ground } = layout;
  const door = { x: front.x - 1, y: ground - 8, width: 1, height: 8 };
  block(scene, door, picture.open ? 0xffe8b0 : 0x78809c, picture.open ? ":" : "#");
  const reach = layout.isWide ? 8 : 5;
  for (let out = 0; out < reach; out++) {
    const colour = outdoors(stage, out & 1 ? 0xf4ecd8 : trim);
    const y = ceiling + Math.floor((out * 2) / reach);
    scene.fill(front.x + out, y, 1, 2, mix(colour, LAMPLIGHT, 0.12));
    scene.glyphs(front.x + out, ceiling, "\\", legible(out & 1 ? 0xf4ecd8 : trim));
  }
}

export function paintBuilding(stage: Stage): void {
  const { scene, layout, picture } = stage;
  const { kitchen, hall, front, ceiling, ground, roof } = layout;
  const decor = findEntry(stage.content.shopStyles, picture.style ?? "") ?? PLAIN;
  const tile = mix(TILE, decor.wall, 0.2);
  paintRoom(stage, kitchen, (x, y) => (((x >> 1) + (y >> 1)) % 2 === 0 ? tile : mix(tile, FRAME, 0.06)), " ");
  paintRoom(
    stage,
    hall,
    (x, y) => (y >= ground - 3 ? decor.panel : mix(decor.wall, FRAME, x % 4 === 0 ? 0.1 : 0)),
    decor.pattern,
  );
  paintGrease(stage);
  const frame = scene.ascii ? 0xb08860 : FRAME;
  const width = front.x - kitchen.x;
  for (const x of [kitchen.x, front.x - 1])
    block(scene, { x, y: ceiling, width: 1, height: ground - ceiling }, frame, "|");
  block(scene, { x: hall.x, y: ceiling, width: 1, height: ground - ceiling - 8 }, frame, "|");
  block(scene, { x: kitchen.x - 1, y: roof, width: width + 2, height: 2 }, frame, "=");
  scene.fill(
    kitchen.x - 1,
    roof,
    width + 2,
    1,
    outdoors(stage, picture.season === "winter" ? SNOW : mix(decor.trim, 0x887870, 0.5)),
  );
  block(scene, { x: kitchen.x, y: ground, width, height: 1 }, 0xb08858, "#");
  paintDoor(stage, decor);
  paintAttic(stage);
  paintSign(stage, decor);
}

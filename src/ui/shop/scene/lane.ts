// The street, and the rivals' shops down it.
import { findEntry } from "../../../engine/entries.js";
import { type Colour, mix } from "../../../terminal/colour.js";
import { widthOf } from "../../../terminal/text.js";
import { THEME } from "../../../text/theme.js";
import { scatter } from "../../scene/particles.js";
import { block, lamplit, outdoors, piece, type Span, type Stage } from "./stage.js";

const SIGNS = [
  0xe04838, 0xf08030, 0x48a060, 0xc89838, 0x4868c0, 0xa85838, 0xe058a0, 0x30b8c8, 0x9060d0, 0x78889c,
];
const GRASS = { spring: 0x68a850, summer: 0x3f8c48, autumn: 0xa88840, winter: 0xe4eaf8 };
export const LAMPLIGHT = 0xffd070;

/** As many of a name's words as fit on a sign, or else of its letters. */
function lettering(name: string, width: number): string {
  const words = name.replace(/^The /, "").split(" ");
  while (words.length > 1 && widthOf(words.join(" ")) > width) words.pop();
  const letters = [...words.join(" ")];
  while (widthOf(letters.join("")) > width) letters.pop();
  return letters.join("");
}

function colourOf({ content }: Stage, rival: string): Colour {
  return SIGNS[content.rivals.findIndex(({ id }) => id === rival) % SIGNS.length] ?? 0;
}

/** A narrow picture has room only for their signs, on a post. */
export function paintSignpost(stage: Stage): void {
  const { scene, layout, picture, content, t } = stage;
  const post = scene.width - 2;
  const top = Math.max(0, layout.roof - 6);
  block(scene, { x: post, y: top, width: 1, height: layout.ground - top }, outdoors(stage, 0x585064), "|");
  for (const [index, { id, outlets }] of picture.rivals.entries()) {
    const count = outlets > 0 ? ` x${outlets + 1}` : "";
    const name = t.text(findEntry(content.rivals, id)?.name ?? {});
    const words = ` ${lettering(name, layout.lane.width - 2 - count.length)}${count}>`;
    const board = mix(colourOf(stage, id), THEME.paper, 0.35);
    scene.label(scene.width - Math.ceil(widthOf(words) / 2), top + index * 2, words, 0xfff4e0, board);
  }
}

/** The low wall behind the yard and the front, against which what stands there can be seen. */
function paintWall(stage: Stage): void {
  const { scene, layout, picture } = stage;
  const { ground } = layout;
  const height = layout.attic ? 6 : 4;
  const stone = outdoors(stage, 0x585068);
  block(scene, { x: 0, y: ground - height, width: scene.width, height }, stone);
  for (let x = 0; x < scene.width; x += 2)
    scene.fill(x, ground - 1 - ((x >> 1) % 3), 2, 1, mix(stone, THEME.paper, 0.12));
  scene.fill(
    0,
    ground - height,
    scene.width,
    1,
    outdoors(stage, picture.season === "winter" ? GRASS.winter : 0x484058),
  );
}

/** Each outlet that its backer has opened adds a lit window, and in a tall picture the floors to hold them. */
function paintRival(stage: Stage, { x, width }: Span, id: string, outlets: number): void {
  const { scene, layout, light, content, t } = stage;
  const rival = findEntry(content.rivals, id);
  if (!rival) return;
  const colour = colourOf(stage, id);
  const far = (own: Colour): Colour => mix(outdoors(stage, own), light.horizon, 0.08);
  const sign = layout.ground - 10;
  const across = Math.floor((width - 1) / 3);
  const floors = Math.ceil(outlets / across);
  const storey = layout.attic ? 4 : 2;
  const top = sign - floors * storey - (layout.attic ? 2 : 0);
  block(scene, { x, y: top, width, height: layout.ground - top }, far(mix(0x7c7484, colour, 0.15)));
  for (let y = top; y < layout.ground; y += 2)
    for (const side of [x, x + width - 1]) scene.glyphs(side, y, "|", THEME.faint);
  scene.fill(x, top - 1, width, 1, far(stage.picture.season === "winter" ? GRASS.winter : 0x484058));
  scene.glyphs(x, top - 2, "_", THEME.dim, width);
  for (let outlet = 0; outlet < outlets; outlet++) {
    const at = { x: x + 1 + (outlet % across) * 3, y: sign - (1 + Math.floor(outlet / across)) * storey };
    block(scene, { ...at, width: 2, height: storey >> 1 }, mix(colour, 0xffffff, 0.4), "#");
  }
  const glass = mix(far(0x38405c), LAMPLIGHT, light.dark * 0.55);
  block(scene, { x: x + 1, y: sign + 4, width: width - 7, height: 4 }, glass, ":", 0.6);
  block(scene, { x: x + width - 5, y: sign + 4, width: 3, height: 6 }, glass, "|", 0.6);
  for (let stripe = 0; stripe < width; stripe++)
    block(
      scene,
      { x: x + stripe, y: sign + 2, width: 1, height: 1 },
      far(stripe & 2 ? 0xe8e0d0 : colour),
      "v",
    );
  const board = mix(colour, THEME.paper, 0.3);
  scene.fill(x, sign, width, 2, board);
  scene.glyphs(x, sign, " ", board, width, board);
  scene.label(x + width / 2, sign, lettering(t.text(rival.name), width * scene.scale), 0xfff4e0, board);
}

export function paintLane(stage: Stage): void {
  const { scene, layout, picture } = stage;
  const { lane, yard, ground, isWide } = layout;
  paintWall(stage);
  const each = Math.floor((lane.width + 1) / Math.max(2, picture.rivals.length));
  for (const [index, { id, outlets }] of (isWide ? picture.rivals : []).entries())
    paintRival(stage, { x: lane.x + index * each, width: each - 1 }, id, outlets);
  if (!isWide) return;
  const tree = piece(stage, "tree", picture.season);
  const dusk = scene.ascii ? {} : ({ tint: [0x141238, stage.light.dark * 0.5] } as const);
  for (let x = yard.x - 6; x > -10; x -= 11) scene.sprite(tree, x, ground, dusk);
  for (let x = lane.x + lane.width + 1; x < scene.width; x += 11) scene.sprite(tree, x, ground, dusk);
  scene.sprite(piece(stage, "street-lamp"), lane.x - 5, ground, { ...lamplit(stage), flip: true });
}

export function paintStreet(stage: Stage): void {
  const { scene, layout, light, picture } = stage;
  const { ground, kitchen, front } = layout;
  const { width, height } = scene;
  const isSnowy = picture.season === "winter";
  const grass = outdoors(stage, GRASS[picture.season]);
  const paving = outdoors(stage, isSnowy ? 0xc8d0e4 : 0x948c90);
  const road = outdoors(stage, picture.sky === "rain" ? 0x30344c : 0x46425a);
  block(scene, { x: 0, y: ground, width, height: height - ground }, road, "    .     ", 0.4);
  block(scene, { x: 0, y: ground, width: kitchen.x, height: 2 }, grass, '"",');
  block(scene, { x: kitchen.x, y: ground, width, height: 2 }, paving, "=");
  scene.fill(0, ground + 1, kitchen.x, 1, mix(grass, 0x2c2018, 0.5));
  scene.fill(kitchen.x, ground + 1, width, 1, mix(paving, road, 0.55));
  for (let x = 2; x < width && height - ground > 4; x += 12)
    block(scene, { x, y: height - 2, width: 5, height: 1 }, mix(road, 0xf0e0a0, 0.45), "-");
  if (!picture.open || scene.ascii) return;
  // The shop's light falls on the road, and further when it is wet.
  const shine = light.dark * (picture.sky === "rain" ? 0.5 : 0.3);
  for (let y = ground + 2; y < height - 2; y++) {
    for (let x = kitchen.x - (y - ground); x < front.x + (y - ground); x++)
      if (scatter(x * 7 + y * 131, 10) > 0)
        scene.fill(x, y, 1, 1, mix(road, LAMPLIGHT, shine / (y - ground - 1)));
  }
}

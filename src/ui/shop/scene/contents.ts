// Everything that stands or hangs in the shop, and everyone who is at a post.

import { findEntry, type Sprite } from "../../../engine/entries.js";
import { wildFigure } from "../../../engine/night/party.js";
import { sum } from "../../../engine/numbers.js";
import { figureOf } from "../../../engine/recruits/looks.js";
import type { Extension, Fitting } from "../../../engine/shop/premises/content.js";
import { type Mount, ROOMS, type Spot } from "../../../engine/shop/premises/vocabulary.js";
import { mix } from "../../../terminal/colour.js";
import { type Burst, paintBurst } from "../../scene/particles.js";
import type { SpriteStyle } from "../../scene/scene.js";
import { poseOf } from "../../scene/sprites.js";
import { mountainOf } from "./backdrop.js";
import { signOf } from "./building.js";
import { paletteOf } from "./figures.js";
import { lamplit, outdoors, piece, type Span, type Stage, sizeOf } from "./stage.js";

interface Item {
  /** The id of a fitting, or the name of a fixture. */
  id?: string;
  sprite: Sprite;
  spot: Spot;
  mount: Mount;
  /** Figures are drawn in front of things. */
  isFigure?: boolean;
  /** What may be left out of a crowded room: the story's things before the fixtures that only furnish it. */
  spare?: "story" | "furniture";
  style?: SpriteStyle;
}

/** `x` is its left edge and `y` the row that it stands on. */
export interface Placed extends Item {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Chickens that one crate stands for, and the most crates that are drawn. */
const [CRATE, MOST_CRATES] = [45, 8];
const FRAME_TICKS = 24;
const STEAM: Burst = {
  count: 4,
  life: 70,
  speed: 5,
  gravity: -3,
  aim: [270, 50],
  colours: [0xe8e4dc],
  glyphs: "(.'",
};
const SMOKE: Burst = {
  count: 12,
  life: 70,
  speed: 9,
  gravity: -3,
  aim: [270, 90],
  colours: [0x201c24, 0x585060, 0xff7030],
  glyphs: "@%*",
};

function thingsOf(stage: Stage): Item[] {
  const { content, picture, layout, tick } = stage;
  const frame = tick / FRAME_TICKS;
  const fixture = (id: string, spot: Spot, mount: Mount = "floor", pose = ""): Item => ({
    id,
    sprite: piece(stage, id, pose, frame),
    spot,
    mount,
  });
  const { light } = stage;
  const view = { l: mix(light.zenith, light.horizon, 0.45), E: outdoors(stage, 0x3c7860) };
  const isFailing = picture.fryer < content.shopRules.fryer.warnBelow;
  const sights = picture.sights.flatMap((id): Item[] => {
    const sight = findEntry(content.sights, id);
    const prop = sight && findEntry(content.props, sight.prop);
    return sight && prop
      ? [{ sprite: prop.sprite, spot: sight.room, mount: sight.mount, spare: "story" }]
      : [];
  });
  const bought = ({ id, sprite, room, mount }: Fitting | Extension): Item => ({
    id,
    sprite: poseOf(sprite, "work", frame),
    spot: room,
    mount,
  });
  const story = (item: Item): Item => ({ ...item, spare: "story" });
  const furniture = (id: string, spot: Spot, mount: Mount = "floor", pose = ""): Item => ({
    ...fixture(id, spot, mount, pose),
    spare: "furniture",
  });
  const ifWide = (...items: Item[]): Item[] => (layout.isWide ? items : []);
  return [
    fixture("fryer", "kitchen", "floor", isFailing ? "failing" : picture.open ? "work" : ""),
    furniture("hood", "kitchen", "wall"),
    furniture("counter", "hall"),
    furniture("table", "hall", "floor", "bare"),
    ...(layout.attic ? ifWide({ ...furniture("window", "hall", "wall"), style: { palette: view } }) : []),
    ...picture.fittings.flatMap((id) => findEntry(content.fittings, id) ?? []).map(bought),
    ...sights,
    ...picture.extensions
      .flatMap((id) => findEntry(content.extensions, id) ?? [])
      .map(bought)
      .map(story),
    ...Array.from({ length: picture.plaques }, () => story(fixture("plaque", "hall", "wall"))),
    ...ifWide(furniture("shelf", "kitchen", "wall"), furniture("menu-board", "hall", "wall")),
    ...ifWide(furniture("sink", "kitchen"), furniture("table", "hall", "floor", "bare")),
    ...(layout.attic ? [furniture(picture.hasLab ? "lab-bench" : "bedding", "attic")] : []),
    ...picture.keepsakes.map((id) =>
      story({
        sprite: findEntry(content.props, id)?.sprite ?? piece(stage, "parcel"),
        spot: "attic",
        mount: "floor",
      }),
    ),
    ...(picture.district === content.shopRules.start.district ? ifWide(furniture("bus-stop", "front")) : []),
  ];
}

function figuresOf(stage: Stage): Item[] {
  const { content, picture, tick } = stage;
  const figure = (sprite: Sprite, spot: Spot, style: SpriteStyle = {}): Item => ({
    sprite,
    spot,
    mount: "floor",
    isFigure: true,
    style,
  });
  const owner = findEntry(content.characters, picture.owner ?? "");
  const own = owner && (content.art[`shop.owner-${owner.id}`] ?? piece(stage, "worker"));
  return [
    ...(own && picture.open ? [figure(own, "kitchen", { flip: true })] : []),
    ...picture.staff.map(({ look, spot }) =>
      figure(piece(stage, "worker"), spot, { palette: paletteOf(look), flip: look % 2 === 0 }),
    ),
    ...picture.recruits.flatMap((recruit): Item[] => {
      if (!findEntry(content.recruitable, recruit.id)) return [];
      const sprite = figureOf(content, recruit, wildFigure(content, recruit.id));
      if (recruit.spot !== "roof") return [figure(poseOf(sprite, "work", tick / FRAME_TICKS), recruit.spot)];
      return sizeOf(stage.scene, sprite).height <= stage.layout.roof
        ? [{ ...figure(sprite, "roof"), spare: "story" }]
        : [];
    }),
    ...picture.friends.map(
      (look): Item => ({
        ...figure(piece(stage, "seated"), "hall", { palette: paletteOf(look) }),
        spare: "story",
      }),
    ),
  ];
}

/** Spreads items evenly along a span, overlapping them if they must. */
function inRow(
  { scene }: Stage,
  items: readonly Item[],
  { x, width }: Span,
  yOf: (height: number) => number,
): Placed[] {
  const sized = items.map((item) => ({ ...item, ...sizeOf(scene, item.sprite) }));
  const spare = width - sum(sized, (item) => item.width);
  const gap = spare >= 0 ? spare / (sized.length + 1) : spare / Math.max(1, sized.length - 1);
  let next = x + Math.max(0, gap);
  return sized.map((item) => {
    const left = Math.round(next);
    next += item.width + gap;
    return { ...item, x: left, y: yOf(item.height) };
  });
}

/** Each figure stands beside a thing, in turn. */
function alternating(items: readonly Item[]): Item[] {
  const [things, figures] = [
    items.filter(({ isFigure }) => !isFigure),
    items.filter(({ isFigure }) => isFigure),
  ];
  return Array.from({ length: Math.max(things.length, figures.length) }, (_, at) => [things[at], figures[at]])
    .flat()
    .filter((item) => item !== undefined);
}

/** Leaves out what is spare until the rest can stand apart in this width. */
function thinned({ scene }: Stage, items: readonly Item[], width: number): Item[] {
  const room = ({ sprite }: Item): number => sizeOf(scene, sprite).width + 1;
  const kept = items.filter(({ spare }) => spare === undefined);
  for (const spare of ["story", "furniture"])
    for (const item of items)
      if (item.spare === spare && sum([...kept, item], room) <= width + 1) kept.push(item);
  return items.filter((item) => kept.includes(item));
}

export function arrange(stage: Stage): Placed[] {
  const { layout } = stage;
  const { ground, ceiling, roof, attic, kitchen } = layout;
  const items = [...thingsOf(stage), ...figuresOf(stage)];
  const on = (spot: Spot, mount: Mount): Item[] =>
    items.filter((item) => item.spot === spot && item.mount === mount);
  const rooms = ROOMS.flatMap((room) => {
    const inside = { x: layout[room].x + 1, width: layout[room].width - (room === "kitchen" ? 1 : 2) };
    const floor = inRow(
      stage,
      alternating(thinned(stage, on(room, "floor"), inside.width)),
      inside,
      () => ground,
    );
    const hung = ground - ceiling > 12 ? 2 : 0;
    const wall = inRow(
      stage,
      thinned(stage, on(room, "wall"), inside.width),
      inside,
      (height) => ceiling + hung + height,
    );
    return [...wall, ...floor];
  });
  const deckStart = attic ? attic.x + attic.width + 1 : kitchen.x;
  const deck = { x: deckStart, width: signOf(stage).x - deckStart };
  const upstairs = items.filter(({ spot }) => spot === "attic");
  const onRoof = [
    ...items.filter(({ spot, mount }) => spot === "roof" || mount === "roof"),
    ...(attic ? [] : upstairs),
  ];
  const { peak, height } = mountainOf(stage);
  return [
    ...inRow(stage, on("slope", "floor"), { x: peak - height * 0.4, width: 10 }, () =>
      Math.round(ground - height * 0.42),
    ).filter(({ x, y }) => y <= roof || x < kitchen.x - 7),
    ...(attic
      ? inRow(
          stage,
          thinned(stage, upstairs, attic.width - 2),
          { x: attic.x + 1, width: attic.width - 2 },
          () => roof,
        )
      : []),
    ...inRow(stage, thinned(stage, onRoof, deck.width), deck, () => roof),
    ...rooms,
  ];
}

function paintCrates(stage: Stage): void {
  const { scene, layout, picture } = stage;
  for (let crate = 0; crate < Math.min(MOST_CRATES, Math.ceil(picture.stock / CRATE)); crate++)
    scene.sprite(
      piece(stage, "stock-crate"),
      layout.kitchen.x - 3 - 3 * (crate >> 2),
      layout.ground - 2 * (crate % 4),
      lamplit(stage),
    );
}

export function paintContents(stage: Stage, placed: readonly Placed[]): void {
  const { scene, picture, content, tick } = stage;
  paintCrates(stage);
  for (const isFigure of [false, true]) {
    for (const { sprite, x, y, spot, style } of placed.filter(
      (item) => (item.isFigure ?? false) === isFigure,
    )) {
      const isIndoors = spot === "kitchen" || spot === "hall";
      const shade: SpriteStyle = !isIndoors
        ? lamplit(stage)
        : picture.open || scene.ascii
          ? {}
          : { tint: [0x14121f, 0.5] };
      scene.sprite(sprite, x, y, { ...shade, ...style });
    }
  }
  const fryer = placed.find(({ id }) => id === "fryer");
  if (!fryer || !picture.open) return;
  const burst = picture.fryer < content.shopRules.fryer.warnBelow ? SMOKE : STEAM;
  paintBurst(scene, burst, fryer.x + 3, fryer.y - fryer.height - 1, (tick + 30) % burst.life, picture.day);
}

// One moment of a fight. The planes keep the hero over every danger, and every danger over the rest.
import type { Content } from "../../../content/systems/index.js";
import { entry, type Sprite } from "../../../engine/entries.js";
import { type Build, buildOf } from "../../../engine/night/climb/build.js";
import type { Scenery } from "../../../engine/night/climb/content.js";
import type { Kit } from "../../../engine/night/climb/state.js";
import type { Field, Foe, Hero, Pickup } from "../../../engine/night/fight/field.js";
import { inView } from "../../../engine/night/fight/fight.js";
import { canDash, gaitOf } from "../../../engine/night/fight/hero.js";
import { groundAt, type Land, landOf } from "../../../engine/night/fight/land.js";
import { LESSON_MARK } from "../../../engine/night/fight/lesson.js";
import { type Box, PX, touches, VIEW } from "../../../engine/night/fight/space.js";
import { GATE } from "../../../engine/night/fight/trail.js";
import { SECOND } from "../../../engine/time.js";
import { THEME } from "../../../text/theme.js";
import { paintWeather } from "../../scene/particles.js";
import { artOf } from "../../scene/sprites.js";
import { paintBackdrop } from "./backdrop.js";
import { paintBoil } from "./boil.js";
import {
  type Afterglow,
  GLOW_TICKS,
  type Loot,
  type Puff,
  paintLoot,
  paintPuff,
  shinePuff,
} from "./commentary.js";
import { IMMINENT } from "./danger-look.js";
import { paintAlert, paintFoe, paintMargin, paintMarks, paintSilhouette, paintTwists } from "./foes.js";
import { paintCourse, paintHazard, shineMissile } from "./hazards.js";
import { paintLand } from "./land.js";
import { Light } from "./light.js";
import { type HeroPose, paintOutfit } from "./outfit.js";
import { paintParty } from "./party.js";
import { hueOfFlash, shineFlash, shineShot } from "./shine.js";
import { paintFlash, paintPosts, paintShot } from "./shots.js";
import type { View } from "./view.js";

export interface FieldLook {
  /** Nothing flashes or drifts. */
  calm: boolean;
  /** An elite's twist, in the player's language. */
  twistOf?: (elite: string) => string;
  /** The look of the stage's lure. */
  lure?: string | undefined;
  /** Foes that are only shadows behind the rest. */
  bystanders?: readonly Foe[];
  /** There may be no colour to tell scenery from danger, or no time to draw it. */
  bare: boolean;
  /** Weapons give no light, which flickers. */
  unlit?: boolean;
  kit: Kit;
  puffs: readonly Puff[];
  loot?: readonly Loot[];
  glows?: readonly Afterglow[];
}

/** A bare ASCII scene draws only the newest shots, since without colour the rest would bury the dangers. */
const BARE_SHOTS = 16;
const SMALL_WISP = 3;
const FEW_SHOTS = 10;
/** Among this many foes the weapons give only this much of their light, and each large foe is set apart. */
const [THRONG, THRONG_LIGHT] = [20, 0.7];
/** Of 256, the brightness of the scenery in an ambush. */
const DIMMED = 160;

/** Blue is the hero, as red is what kills. It darkens while the dash recharges, which saves a glance at the top line. */
const AURAS = { ready: { edge: 0x38a8ff, backing: 0x14488c }, spent: { edge: 0x3458e0, backing: 0x202c78 } };

function poseOfHero({ dashing, airborne, vx }: Hero): HeroPose {
  return dashing > 0 ? "dash" : airborne > 0 ? "jump" : vx !== 0 ? "move" : "stand";
}

function paintHero(view: View, content: Content, { hero, tick, foes, hazards }: Field, kit: Kit): void {
  const { scene } = view;
  const isReady = canDash(hero, gaitOf(content.nightRules, buildOf(content, kit)));
  const aura = AURAS[isReady ? "ready" : "spent"];
  scene.on("friend", () => {
    // Among letters, only a clear margin sets the hero apart. Dangers still show in it.
    if (scene.ascii) scene.mesh(view.rect({ ...hero, w: 7 * PX, h: 8 * PX }), " ", 0);
    for (let back = 3; hero.dashing > 0 && back < 12; back++)
      for (const up of [2, 5])
        view.dot(hero.x - hero.facing * (back + (up % 2)) * PX, hero.y + up * PX, "-", THEME.sky);
  });
  paintOutfit(scene, content, kit, view.x(hero.x), view.y(hero.y), {
    pose: poseOfHero(hero),
    frame: tick / 8,
    flip: hero.facing < 0,
    colour: hero.guard > 0 ? 0xe0f4ff : undefined,
    ...(scene.ascii ? { backing: aura.backing } : { outline: aura.edge, fine: true }),
  });
  const figure = { ...hero, w: 7 * PX, h: 11 * PX };
  const isUnder = (danger: Box): boolean => touches(figure, danger);
  // The hero hides whatever is behind, so that is said overhead.
  if (
    hazards.some((it) => it.life > 0 && isUnder(it)) ||
    foes.some((it) => it.mode !== "dazed" && isUnder(it))
  )
    view.label(hero.x, Math.min(hero.y + 12 * PX, VIEW.h - PX), "!!!", 0xffffff, IMMINENT);
  // With no colour there is no aura, and only this finds the hero in a crowd.
  else if (scene.ascii) view.dot(hero.x, hero.y + 10 * PX, isReady ? "V" : "v", aura.edge);
  else
    for (const side of [-1, 0, 1])
      view.dot(hero.x + side * PX, hero.y + (12 + Math.abs(side)) * PX, "", aura.edge);
}

/** The straw rope that shuts the way. */
function paintRopes(view: View, field: Field): void {
  for (const x of [field.camera, field.camera + VIEW.w - PX]) {
    for (let y = 4; y < 38; y++) view.dot(x, y * PX, y % 6 < 2 ? "+" : "|", y % 6 < 2 ? THEME.dim : 0x5c4c34);
  }
}

/** What stands by the path: the gate, what a fork leads to, and the lesson's lantern. */
function paintLandmarks(view: View, content: Content, land: Land, field: Field): void {
  const gate = field.route.length * VIEW.w - GATE;
  const stand = (sprite: Sprite, x: number): void =>
    view.sprite(sprite, x, groundAt(land, x), { flip: true });
  if (field.route.length > 1) stand(artOf(content.art, "night-gate"), gate);
  if (field.fork === "shrine") stand(entry(content.looks, "cairn").sprite, gate + 15 * PX);
  if (field.fork === "pedlar") stand(entry(content.figures, "pedlar").sprite, gate + 15 * PX);
  if (field.lesson?.step === "walk") stand(artOf(content.art, "night-lantern"), LESSON_MARK + 3 * PX);
  if (field.ambush || field.lesson) paintRopes(view, field);
}

function paintPickup(view: View, content: Content, { kind, x, y, life, worth }: Pickup, lure?: string): void {
  // A swarm leaves many, which would bury the fight.
  if (kind === "wisp" && worth < SMALL_WISP) view.spark(x, y, "'", THEME.spirit);
  else if (kind === "lantern") view.sprite(artOf(content.art, "night-paper-lantern"), x, y);
  else if (kind !== "lure") view.sprite(artOf(content.art, `night-${kind}`), x, y);
  else if (lure)
    view.sprite(entry(content.looks, lure).sprite, x, y, view.scene.ascii ? {} : { outline: 0xffffff });
  if (kind === "offering" || kind === "lure")
    view.label(x, y + 7 * PX, ` ${Math.ceil(life / SECOND)} `, THEME.paper, THEME.good);
}

/** Streaks that go the way of the wind. They turn gold when it is about to turn. */
function paintWind({ scene }: View, { wind, windNext, tick }: Field, calm: boolean): void {
  const colour = windNext === wind ? THEME.sky : THEME.gold;
  paintWeather(
    scene,
    { glyph: wind > 0 ? ">" : "<", colour, drift: wind * 4, fall: 0 },
    calm ? 0 : tick,
    0,
    2,
  );
}

function paintLight(
  view: View,
  content: Content,
  build: Build,
  field: Field,
  { puffs, glows = [] }: FieldLook,
): void {
  const { hero, ambush, route, boil } = field;
  const light = new Light(view);
  const strength = field.foes.length >= THRONG ? THRONG_LIGHT : 1;
  for (const { shot, tick } of glows) {
    const age = shot.life + field.tick - tick;
    light.strength = 0.8 * strength * (1 - (field.tick - tick) / GLOW_TICKS);
    shineShot(light, content, build, field, { ...shot, age, life: age });
  }
  light.strength = strength;
  for (const shot of field.shots) shineShot(light, content, build, field, shot);
  for (const flash of field.flashes) shineFlash(light, flash, hueOfFlash(content, build, flash));
  for (const puff of puffs) shinePuff(light, puff, field);
  light.strength = 1;
  for (const { kind, x, y } of field.pickups) {
    if (kind === "lantern") light.glow(x, y + 2 * PX, 4 * PX, THEME.good, 0.6);
    // A prize may be behind a whole swarm, so a beam marks it.
    if (kind === "lure" || kind === "offering") light.streak(x, y, 0, VIEW.h - y, 3 * PX, THEME.good, 1, 0.6);
  }
  // While the oil boils the hero's light is gold, and it shrinks as the time runs out.
  const left = boil ? 1 - boil.age / content.nightRules.boil.lasts : 0;
  light.halo(
    hero.x,
    hero.y + 4 * PX,
    (12 + 10 * left) * PX,
    boil ? THEME.gold : AURAS.ready.edge,
    0.9 + left / 2,
  );
  for (const hazard of field.hazards) shineMissile(light, hazard);
  light.shine(ambush && route.length > 1 ? DIMMED : 256);
}

export function paintField(
  view: View,
  content: Content,
  scenery: Scenery,
  field: Field,
  look: FieldLook,
): void {
  const { calm, bare } = look;
  const { tick } = field;
  const { surface } = view.scene;
  const land = landOf(content, field.route);
  // Latest first, so that a shadow never covers what has arrived.
  const foes = field.foes.filter((foe) => inView(field, foe)).sort((a, b) => a.seen - b.seen);
  const hazards = field.hazards.filter(({ life }) => life > 0);
  const shots = field.shots.filter(({ x, y, h }) => y + h > groundAt(land, x));
  const build = buildOf(content, look.kit);
  const isLit = !bare && !look.unlit;
  surface.plane = "scenery";
  paintBackdrop(view, content, { scenery, bare, tick: calm || bare ? undefined : tick });
  if (isLit) paintLight(view, content, build, { ...field, shots }, look);
  surface.plane = "ground";
  if (field.wind !== 0) paintWind(view, field, calm);
  paintLand(view, land, scenery);
  paintLandmarks(view, content, land, field);
  surface.plane = "friend";
  // Among many shots, the small ones that pass the hero are left out, or the hero would be lost in them.
  const clearing = shots.length > FEW_SHOTS && { ...field.hero, w: 9 * PX, h: 11 * PX };
  for (const shot of bare && view.scene.ascii ? shots.slice(-BARE_SHOTS) : shots)
    if (!(clearing && shot.w < clearing.w && touches(clearing, shot)))
      paintShot(view, content, build, shot, tick, isLit);
  paintBoil(view, land, field, calm);
  for (const flash of field.flashes) paintFlash(view, flash, hueOfFlash(content, build, flash), isLit);
  paintPosts(view, content, build, field);
  if (!bare) for (const puff of look.puffs) paintPuff(view, content, puff, tick);
  if (!bare) for (const loot of look.loot ?? []) paintLoot(view, loot, tick);
  for (const foe of look.bystanders ?? []) if (inView(field, foe)) paintSilhouette(view, content, foe);
  paintParty(view, content, field, calm);
  for (const pickup of field.pickups) paintPickup(view, content, pickup, look.lure);
  for (const foe of foes) paintMarks(view, content, land, foe, tick, calm);
  // Warnings first, so that one never covers what is already live.
  surface.plane = "danger";
  for (const hazard of hazards) paintCourse(view, land, hazard);
  for (const foe of foes) if (foe.fry) paintFoe(view, content, land, foe, tick, calm);
  const large = foes.filter(({ fry }) => !fry);
  if (foes.length >= THRONG) for (const foe of large) paintMargin(view, content, foe, tick);
  for (const foe of large) paintFoe(view, content, land, foe, tick, calm);
  for (const hazard of hazards) if (hazard.warn > 0) paintHazard(view, content, hazard);
  for (const foe of foes) paintAlert(view, content, foe);
  for (const hazard of hazards) if (hazard.warn === 0) paintHazard(view, content, hazard);
  surface.plane = "self";
  paintHero(view, content, field, look.kit);
  surface.plane = "friend";
  if (look.twistOf) paintTwists(view, content, foes, look.twistOf);
  surface.plane = undefined;
}

// The quarry, its soul and the cord.
import type { Content } from "../../../content/systems/index.js";
import type { Translator } from "../../../content/translator.js";
import type { Field } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import type { Quarry } from "../../../engine/night/fight/hunt/state.js";
import { isHolding, isRearing, reachOf } from "../../../engine/night/fight/hunt/tricks.js";
import { groundAt, landOf } from "../../../engine/night/fight/land.js";
import { middle, PX } from "../../../engine/night/fight/space.js";
import { figureOf } from "../../../engine/recruits/index.js";
import { SECOND } from "../../../engine/time.js";
import { characterName } from "../../../text/recruits/describe.js";
import { huntLine, SOUL } from "../../../text/recruits/hunt.js";
import { runs, spanWidth } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { poseOf } from "../../scene/sprites.js";
import { clearRow, paintRuns } from "../../scene/words.js";
import { paintTag } from "./tag.js";
import type { View } from "./view.js";

const SOUL_BACKING = 0x6c2c58;
/** From this chance the number over a soul is green. */
const LIKELY = 75;
const BOSS_TAG = 3 * SECOND;

function paintCord(view: View, content: Content, field: Field, quarry: Quarry): void {
  const rules = content.nightRules.hunt;
  const land = landOf(content, field.route);
  const holds = isHolding(rules, field, quarry);
  const [x, y] = [view.x(field.hero.x), view.y(middle(field.hero))];
  view.scene.line(
    x,
    y,
    view.x(quarry.x) - x,
    view.y(quarry.y + 3 * PX) - y,
    holds ? "=" : ".",
    holds ? SOUL : THEME.dim,
  );
  // The ground on which the grip grows.
  const reach = quarry.trick === "brace" ? -1 : reachOf(rules, quarry);
  for (let at = -reach; at <= reach; at++)
    view.dot(quarry.x + at * PX, groundAt(land, quarry.x + at * PX) - PX, "~", SOUL);
}

export function paintQuarry(view: View, content: Content, t: Translator, field: Field, calm: boolean): void {
  const quarry = field.hunt?.quarry;
  if (!quarry) return;
  const { kind, step, rare, x, y, chance } = quarry;
  const wild = spriteOf(content, kind);
  const figure = figureOf(content, { id: kind, rare, answers: [] }, wild);
  const height =
    step === "bound" ? 0 : (step === "wild" ? wild : figure).pixels.length + (step === "wild" ? 6 : 3);
  const say = (text: string, background = SOUL): void => paintTag(view, x, y + height * PX, text, background);
  view.scene.on("friend", () => {
    if (step === "tied" && !quarry.slipped) paintCord(view, content, field, quarry);
    if (step === "loose" || step === "tied")
      view.sprite(poseOf(figure, "move", calm ? 0 : field.tick >> 3), x, y, {
        flip: quarry.facing < 0,
        ...(view.scene.ascii ? { backing: SOUL_BACKING } : { outline: SOUL }),
      });
    const name = characterName(content, t, kind);
    // A boss is the quarry for its whole fight, so it wears the tag only at first.
    const isTagged = step === "wild" && (field.route.length > 1 || field.tick < BOSS_TAG);
    if (isTagged || step === "loose")
      say(rare ? t("recruits.rare-name", { name }) : name, rare ? THEME.gold : SOUL);
    else if (step === "wild") return;
    else if (isRearing(content.nightRules.hunt, quarry)) say(`! ${chance}% !`, THEME.warn);
    else say(`${chance}%`, chance >= LIKELY ? THEME.good : SOUL);
  });
}

/** Along the bottom of the scene, in place of any remark. False if there is nothing to do about a soul. */
export function paintHuntLine(
  { scene, floor }: View,
  content: Content,
  t: Translator,
  field: Field,
): boolean {
  const line = huntLine(content, t, field);
  if (!line) return false;
  const { surface } = scene;
  const row = scene.rowOf(floor) - 1;
  clearRow(surface, row);
  paintRuns(surface, Math.max(0, (surface.columns - spanWidth(line)) >> 1), row, runs(line));
  return true;
}

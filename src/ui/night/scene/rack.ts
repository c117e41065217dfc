// Where the window has rows to spare, they show the strongest weapons, their glazes, and their shares of the stage's damage.
import type { Content } from "../../../content/systems/index.js";
import type { Translator } from "../../../content/translator.js";
import { findEntry } from "../../../engine/entries.js";
import { memoUnder } from "../../../engine/memo.js";
import { type Arm, buildOf, heldCards, weaponOf } from "../../../engine/night/climb/build.js";
import { outputOf, suitOf } from "../../../engine/night/climb/power.js";
import { damageShares } from "../../../engine/night/climb/shares.js";
import type { Climbing, Kit } from "../../../engine/night/climb/state.js";
import { VIEW } from "../../../engine/night/fight/space.js";
import { bar } from "../../../text/meters.js";
import { bad, bold, clipSpans, dim, gold, joined, runs, styled } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { Scene } from "../../scene/scene.js";
import { clearRow, paintRuns } from "../../scene/words.js";
import { ICON } from "./icon.js";
import { gearOf } from "./outfit.js";
import { hueOfGlaze, splendourOf } from "./shine.js";
import type { View } from "./view.js";

/** Columns for each weapon. */
const SLOT = 39;
/** The weapons that the legend names, and the ticks for which one is lit. */
const [LEGEND, FLASH] = [5, 8];

interface RackLook {
  calm: boolean;
  highContrast: boolean;
}

/** High contrast has only the theme's colours, and no light for a name to match. */
function inkOf(hue: number | undefined, highContrast: boolean): number {
  return hue === undefined || highContrast ? THEME.gold : hue;
}

const strongest = memoUnder((content: Content, kit: Kit) =>
  buildOf(content, kit).weapons.toSorted((a, b) => outputOf(content, b) - outputOf(content, a)),
);

/** With no rows to spare, the weapons are named along the sky of a path, each in its own colour, and lit as it fires. */
function paintLegend(
  { scene: { surface } }: View,
  content: Content,
  t: Translator,
  { kit, field }: Climbing,
  { calm, highContrast }: RackLook,
): void {
  if (field.ambush || field.lesson || field.route.length === 1) return;
  const names = strongest(content, kit)
    .slice(0, LEGEND)
    .map((arm) => {
      const colour = inkOf(splendourOf(content, arm).hues[0], highContrast);
      const isFiring =
        !calm && field.shots.some(({ weapon, age }) => weapon === arm.weapon.id && age < FLASH);
      const name = t.text(arm.weapon.name);
      return isFiring ? styled(name, { colour: THEME.paper, background: colour }) : styled(name, { colour });
    });
  paintRuns(surface, 1, 1, runs(clipSpans(joined(names, "  "), surface.columns - 2)));
}

/** Paints under the top line, and returns the rows that it took. */
export function paintRack(
  view: View,
  content: Content,
  t: Translator,
  night: Climbing,
  look: RackLook,
): number {
  const { kit, climb } = night;
  const { surface, ascii } = view.scene;
  if (view.scene.rowOf(view.y(VIEW.h)) <= ICON.rows) {
    paintLegend(view, content, t, night, look);
    return 0;
  }
  const small = new Scene(surface, ascii);
  const [shares, held] = [new Map(damageShares(climb)), heldCards(content, kit)];
  const cardOf = ({ weapon }: Arm): string | undefined => held.find((it) => weaponOf(it) === weapon.id)?.id;
  const { weapons } = buildOf(content, kit);
  const arms = strongest(content, kit);
  for (let row = 1; row <= ICON.rows; row++) clearRow(surface, row);
  for (const [at, arm] of arms.slice(0, Math.floor(surface.columns / SLOT)).entries()) {
    const left = 1 + at * SLOT;
    const card = cardOf(arm);
    const isInHand = arm === weapons[0];
    const icon = card
      ? findEntry(content.cardIcons, card)?.sprite
      : isInHand && gearOf(content, kit.gear.weapon);
    if (icon) small.sprite(icon, left + ICON.columns / 2, 2 * (ICON.rows + 1), { centred: true });
    const share = shares.get(arm.weapon.id) ?? 0;
    const suit = suitOf(content.nightRules, findEntry(content.nightStages, climb.stage), arm);
    const [first, ...others] = arm.glazes.map((it) =>
      styled(t.text(it.name), { colour: inkOf(hueOfGlaze(content, it), look.highContrast) }),
    );
    const meter = bar(share / 50, 8, inkOf(splendourOf(content, arm).hues[0], look.highContrast));
    const lines = [
      [bold(t.text(arm.weapon.name)), dim(` ${arm.rank} `), suit > 100 ? gold("▲") : suit < 100 && bad("▼")],
      [meter, dim(` ${share}% `), first],
      joined(others, " "),
    ];
    for (const [row, line] of lines.entries())
      paintRuns(surface, left + ICON.columns + 1, row + 1, runs(clipSpans(line, SLOT - ICON.columns - 2)));
  }
  return ICON.rows;
}

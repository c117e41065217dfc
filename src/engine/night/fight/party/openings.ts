// When a move is well timed.
import { isTarget } from "../damage.js";
import type { Field, Foe, Hazard } from "../field.js";
import type { Fight } from "../fight.js";
import { PX } from "../space.js";
import type { AllyRules, Opening, Signature } from "./content.js";

export function gapTo({ hero }: Field, { x, w }: Foe | Hazard): number {
  return Math.abs(x - hero.x) - (w >> 1);
}

export function isFlying({ life, warn, vx, vy }: Hazard): boolean {
  return life > 0 && warn === 0 && (vx !== 0 || vy !== 0);
}

const within = (field: Field, pixels: number): Foe[] =>
  field.foes.filter((foe) => isTarget(foe) && gapTo(field, foe) <= pixels * PX);

const TESTS: Record<Opening, (field: Field, rules: AllyRules["openings"], reach: number) => boolean> = {
  "wind-up": (field, _rules, reach) => within(field, reach).some(({ mode }) => mode === "warn"),
  crowd: (field, { near, crowd }) => within(field, near).length >= crowd,
  missile: (field, { near }) => field.hazards.some((it) => isFlying(it) && gapTo(field, it) <= near * PX),
  close: (field, { close }) => within(field, close).length > 0,
};

/** A boss that is down is an opening for every move. */
export function hasOpening({ field, rules }: Fight, { opening, reach }: Signature): boolean {
  return (
    field.foes.some(({ phase, mode }) => phase >= 0 && mode === "dazed") ||
    TESTS[opening](field, rules.allies.openings, reach)
  );
}

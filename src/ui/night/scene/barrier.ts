import type { Content } from "../../../content/systems/index.js";
import type { Translator } from "../../../content/translator.js";
import { findEntry } from "../../../engine/entries.js";
import type { Field } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import { breakableBy, shielded } from "../../../engine/night/fight/party/barriers.js";
import { isReady } from "../../../engine/night/fight/party/commands.js";
import { PX } from "../../../engine/night/fight/space.js";
import { SECOND } from "../../../engine/time.js";
import { THEME } from "../../../text/theme.js";
import { paintTag } from "./tag.js";
import type { View } from "./view.js";

/** A ring round its bearer, the kindred that breaks it and its seconds left. It is gold when a key would break it. */
export function paintBarrier(view: View, content: Content, t: Translator, field: Field): void {
  const foe = shielded(field);
  if (!foe) return;
  const member = field.allies.findIndex((it) => isReady(it) && breakableBy(field, it)) + 1;
  const colour = member > 0 ? THEME.gold : THEME.ink;
  const height = spriteOf(content, foe.kind).pixels.length;
  const radius = (height >> 1) + 3;
  const kindred = t.text(findEntry(content.kindreds, field.barriers.breaker)?.name ?? {});
  const text =
    member > 0
      ? t("recruits.barrier.break", { member })
      : t("recruits.barrier.label", { kindred, seconds: Math.ceil(foe.barrier / SECOND) });
  view.scene.on("friend", () => {
    view.ring(foe.x, foe.y + (height >> 1) * PX, radius * PX, "o", colour);
    paintTag(view, foe.x, foe.y + (height + 7) * PX, text, colour);
  });
}

// Which weapon a glaze goes on.
import type { ReactElement } from "react";
import { signed } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import { armFor, buildOf, heldCards } from "../../engine/night/climb/build.js";
import { type Card, FAMILY_OF } from "../../engine/night/climb/content.js";
import { glazable, glazesOn, withGlaze } from "../../engine/night/climb/glazes.js";
import { stagesAfter } from "../../engine/night/climb/map.js";
import { suitOf } from "../../engine/night/climb/power.js";
import { shareOf } from "../../engine/night/climb/shares.js";
import type { Night } from "../../engine/night/climb/state.js";
import { effectList, gainOver, RARITY_COLOURS } from "../../text/night/boons.js";
import { bad, clipSpans, dim, gold, good, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Prose } from "../kit/line.js";
import { hueOfGlaze } from "./scene/shine.js";
import { HALT_WIDTH } from "./screens.js";
import { type Face, Spread } from "./spread.js";

interface GlazingProps {
  night: Night;
  glaze: string;
  onPick(weaponCard: string): void;
  onClose(): void;
}

export function Glazing({ night: { kit, climb }, glaze, onPick, onClose }: GlazingProps): ReactElement {
  const { content, t } = useApp();
  const taken = entry(content.cards, glaze);

  function faceOf(base: Card): Face {
    const card = heldCards(content, kit).find(({ transforms }) => transforms === base.id) ?? base;
    const glazed = withGlaze(content, kit, glaze, base.id);
    const arm = armFor(content, glazed, buildOf(content, glazed), base.id);
    const family = arm && FAMILY_OF[arm.weapon.form];
    const share = climb && shareOf(content, kit, climb, base);
    const stage = findEntry(content.nightStages, climb?.stage ?? "");
    const gains = (["crowd", "boss"] as const).flatMap((against): Spans[] => {
      const amount = gainOver(content, kit, glazed, against, stage);
      return amount === 0
        ? []
        : [(amount > 0 ? good : bad)(t(`night.glaze.${against}`, { amount: signed(amount) }))];
    });
    const roads = (stage ? stagesAfter(content, stage.id) : []).flatMap((road): Spans[] => {
      const suit = arm ? suitOf(content.nightRules, road, arm) : 100;
      return suit === 100
        ? []
        : [suit > 100 ? gold(`▲ ${t.text(road.name)}`) : bad(`▼ ${t.text(road.name)}`)];
    });
    return {
      id: base.id,
      icon: card.id,
      name: t.text(card.name),
      note: family ? t(`night.family.${family}`) : "",
      colour: RARITY_COLOURS[card.rarity],
      lines: (width) => [
        ...(share && "dealt" in share ? prose(t("night.glaze.share", { percent: share.dealt }), width) : []),
        ...gains,
        ...glazesOn(content, kit, base.id).flatMap((it) =>
          prose(t.text(it.name), width, hueOfGlaze(content, it)),
        ),
        ...(roads.length > 0
          ? [dim(t("night.glaze.ahead")), ...roads.map((road) => clipSpans(road, width))]
          : []),
      ],
      run: () => onPick(base.id),
    };
  }
  // A hero from before there were places may hold more weapons than fit. Any of them can be named in `headless`.
  const faces = glazable(content, kit).slice(0, 4).map(faceOf);
  return (
    <Dialog
      title={t("night.glaze.title", { name: t.text(taken.name) })}
      width={HALT_WIDTH + 2}
      onClose={onClose}
    >
      <Prose text={effectList(content, t, taken)} colour={THEME.good} />
      <Spread faces={faces} />
    </Dialog>
  );
}

// The shrine and the pedlar, where a fork has led to one.

import { type ReactElement, useState } from "react";
import { entry } from "../../engine/entries.js";
import { heldCards } from "../../engine/night/climb/build.js";
import { refundFor, warePrice } from "../../engine/night/climb/stops.js";
import { nightRefusal } from "../../engine/night/reduce.js";
import {
  cardAdvice,
  effectsOf,
  gainText,
  pips,
  placesText,
  rankHeld,
  unionHint,
} from "../../text/night/boons.js";
import { dim, gold, padded, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { cardFace } from "./choices.js";
import { HALT_WIDTH, type HaltProps } from "./screens.js";
import { Spread } from "./spread.js";

type StopProps = HaltProps & { onClose(): void };

const INSIDE = HALT_WIDTH - PANEL_EDGES;

export function Shrine({ state, send, onClose }: StopProps): ReactElement {
  const { content, t } = useApp();
  const { kit } = state.night;
  const held = heldCards(content, kit).filter(({ rarity }) => rarity !== "pact");
  const [selected, setSelected] = useState(held[0]?.id ?? "");
  const items = held.map((card) => {
    const action = { type: "raise", card: card.id } as const;
    const refusal = nightRefusal(content, state, action);
    return {
      card,
      id: card.id,
      label: t.text(card.name),
      right: gold(pips(kit.cards[card.id] ?? 0, card.ranks)),
      refusal: refusal && t.refusal(refusal),
      run: () => send(action),
    };
  });
  function detail({ card, refusal }: (typeof items)[number]): ReactElement {
    const gain = effectsOf(content, t, card, rankHeld(content, kit, card)).map(({ text }) => text);
    const total = gainText(content, t, state.night, card.id);
    const lines = [
      "",
      ...(refusal
        ? prose(refusal, INSIDE, THEME.warn)
        : prose(gain.join(", ") + (total ? ` · ${total}` : ""), INSIDE, THEME.good)),
      ...prose(unionHint(content, t, kit, card.id) ?? "", INSIDE, THEME.spirit),
      ...prose(
        t("night.shrine.forget.about", { count: refundFor(content, state.night, card.id) }),
        INSIDE,
        THEME.dim,
      ),
    ];
    return <Lines lines={padded(lines, 6)} />;
  }
  const forget = (): unknown => send({ type: "forget", card: selected });
  return (
    <Dialog
      title={t("night.shrine.title")}
      note={placesText(content, t, state.night)}
      width={HALT_WIDTH}
      onClose={onClose}
      keys={[held.length > 0 && { keys: ["night.forget"], label: t("night.shrine.forget"), run: forget }]}
    >
      {held.length === 0 && <Line text={dim(t("night.pause.no-cards"))} />}
      <Menu
        items={items}
        rows={12}
        verb={t("night.shrine.raise")}
        onSelect={({ id }) => setSelected(id)}
        detail={detail}
      />
    </Dialog>
  );
}

export function Pedlar({ state, send, climb, onClose }: StopProps): ReactElement {
  const app = useApp();
  const { content, t } = app;
  const wares = climb.stop?.wares ?? [];
  const faces = wares.map((card) => ({
    ...cardFace(
      app,
      state.night,
      card,
      () => nightRefusal(content, state, { type: "trade", card }) ?? send({ type: "trade", card }),
    ),
    note: t("night.wisps", { count: warePrice(content, climb, entry(content.cards, card)) }),
  }));
  function below({ id }: { id: string }): ReactElement {
    const refusal = nightRefusal(content, state, { type: "trade", card: id });
    if (refusal) return <Prose text={t.refusal(refusal)} colour={THEME.warn} />;
    return <Prose text={cardAdvice(content, t, state.night, id)} colour={THEME.spirit} />;
  }
  return (
    <Dialog
      title={t("night.pedlar.title")}
      note={`${t("night.wisps", { count: climb.purse })} · ${placesText(content, t, state.night)}`}
      width={HALT_WIDTH + 1}
      onClose={onClose}
    >
      <Spread key={wares.join()} faces={faces} below={below} />
    </Dialog>
  );
}

import { type ReactElement, useState } from "react";
import { grouped } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import type { Good } from "../../engine/travel/content.js";
import { countryOf } from "../../engine/travel/itinerary.js";
import { purchaseRefusal, tierAt } from "../../engine/travel/shop.js";
import { useApp } from "../host.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu, type MenuItem } from "../kit/menu.js";
import { Column, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { bad, bold, dim, gold } from "../kit/spans.js";
import { Picture } from "../scene/canvas.js";
import { useSize } from "../stage/hooks.js";
import { THEME } from "../theme.js";
import { goodEffect, goodName, hearts, stageName } from "./names.js";
import type { TripProps } from "./props.js";

const SHELF_WIDTH = 42;

interface Shelf extends MenuItem {
  good?: Good;
}

export function DutyFree({ state, send, leave }: TripProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const { stage, traveller } = state;
  const country = countryOf(content, stage);
  const tier = tierAt(content, stage);
  const nameOf = (id: string): string => goodName(content, t, stage, id);
  const [at, setAt] = useState(0);

  const forSale = content.travelGoods.map((good): Shelf => {
    const refusal = purchaseRefusal(content, stage, traveller, good);
    return {
      id: good.id,
      good,
      label: nameOf(good.id),
      right: good.tier > tier ? t("travel.shop.tier", { tier: good.tier }) : gold(grouped(good.price)),
      refusal: refusal && t.refusal(refusal),
      run: () => send({ type: "buy", good: good.id }),
    };
  });
  const onward = t("travel.shop.onward", { city: stageName(content, t, stage) });
  const items: Shelf[] = [
    { id: "go on", label: bold(onward), run: () => send({ type: "continue" }) },
    ...forSale,
    ...[...new Set(traveller.bag)].map((id) => ({
      id: `discard ${id}`,
      good: entry(content.travelGoods, id),
      label: dim(t("travel.shop.discard", { item: nameOf(id) })),
      run: () => send({ type: "discard", good: id }),
    })),
  ];
  const { good, refusal } = items[Math.min(at, items.length - 1)] as Shelf;
  const art = good && country.items[good.kind]?.art;
  const height = rows - SCREEN_EDGES;
  const slots = Array.from({ length: traveller.slots }, (_, slot) => traveller.bag[slot]);
  return (
    <Screen
      title={`${t("mode.travel")} · ${t.text(country.name)} · ${t("travel.shop")}`}
      status={gold(t("travel.miles", { miles: traveller.miles }))}
      help={t("travel.help.shop")}
      keys={[{ keys: ["escape"], label: t("travel.key.leave"), run: leave }, useLookKey()]}
    >
      <Row>
        <Panel
          title={t("travel.shop")}
          note={t("travel.shop.tier", { tier })}
          width={SHELF_WIDTH}
          height={height}
        >
          <Menu
            items={items}
            rows={Math.min(items.length, height - 2)}
            onSelect={(item) => setAt(items.indexOf(item))}
            detail={() => null}
          />
        </Panel>
        <Column width={columns - SHELF_WIDTH}>
          <Panel title={good ? nameOf(good.id) : onward} grow>
            {art && <Picture sprite={art} />}
            {art && <Line />}
            <Prose text={good ? goodEffect(t, good) : t("travel.shop.welcome")} />
            {refusal && <Prose text={refusal} colour={THEME.warn} />}
          </Panel>
          <Panel title={t("travel.shop.carrying")} note={bad(hearts(content, traveller.lives))}>
            <Lines lines={slots.map((id) => (id ? `[${nameOf(id)}]` : dim(`[${t("travel.shop.empty")}]`)))} />
            {traveller.sneakers && (
              <Line text={t("travel.shop.wearing", { item: nameOf(traveller.sneakers) })} />
            )}
          </Panel>
        </Column>
      </Row>
    </Screen>
  );
}

import { type ReactElement, useState } from "react";
import { grouped } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import { type Country, type Good, ITEM_KINDS, type ItemKind } from "../../engine/travel/content.js";
import { countryOf } from "../../engine/travel/itinerary.js";
import { counterOf, purchaseRefusal } from "../../engine/travel/shop.js";
import type { MenuItem } from "../../text/menu-item.js";
import { bad, bold, cell, dim, gold, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { goodEffect, goodName, hearts, stageName } from "../../text/travel/names.js";
import { challengeLines } from "../../text/travel/records.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { SceneCanvas } from "../scene/canvas.js";
import type { Scene } from "../scene/scene.js";
import { widest } from "../scene/sprites.js";
import type { TripProps } from "./props.js";
import { useTripIdea } from "./use-introduction.js";

const SHELF_WIDTH = 50;
const PRICE_WIDTH = 7;
const WINDOW_ROWS = 4;
const WINDOW = { wall: 0x3a3054, lit: 0x6c5c8c, shelf: 0xc8962c };

/** The country's specialities in a row, with the light on one. */
function ShopWindow({ country, lit }: { country: Country; lit: ItemKind | undefined }): ReactElement {
  const { content } = useApp();
  const { columns } = useSize();
  function paint(scene: Scene): void {
    const [bay, shelf] = [Math.floor(scene.width / ITEM_KINDS.length), scene.height - 1];
    scene.fill(0, 0, scene.width, shelf, WINDOW.wall);
    scene.fill(0, shelf, scene.width, 1, WINDOW.shelf);
    scene.glyphs(0, shelf, "=", THEME.faint, scene.width);
    for (const [index, kind] of ITEM_KINDS.entries()) {
      const art = country.items[kind]?.art ?? content.art[`travel.${kind}`];
      const left = index * bay + ((scene.width % bay) >> 1);
      if (kind === lit) {
        scene.fill(left, 0, bay, shelf, WINDOW.lit);
        scene.glyphs(left, shelf, "^", THEME.gold, bay);
      }
      if (art) scene.sprite(art, left + ((bay - widest(art.pixels)) >> 1), scene.ascii ? shelf - 1 : shelf);
    }
  }
  return <SceneCanvas columns={columns} rows={WINDOW_ROWS} paint={paint} />;
}

interface Shelf extends MenuItem {
  good?: Good;
}

export function DutyFree({ state, send, leave }: TripProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const { shows, introduction } = useTripIdea(state);
  const { stage, dayTrip } = state;
  const country = countryOf(content, stage);
  const counter = counterOf(content, state);
  const { shopper: traveller, tier } = counter;
  const name = t(dayTrip ? "travel.pack" : "travel.shop");
  const nameOf = (id: string): string => goodName(content, t, stage, id);
  const [at, setAt] = useState(0);

  const forSale = content.travelGoods
    .filter(({ kind }) => !dayTrip || (kind !== "bag" && kind !== "pass"))
    .filter((good) => good.tier <= tier || shows("trip.tiers"))
    .map((good): Shelf => {
      const refusal = purchaseRefusal(content, counter, good);
      return {
        id: good.id,
        good,
        label: nameOf(good.id),
        right: [
          dim(t(`travel.gist.${good.kind}`, { power: good.power })),
          cell(
            good.tier > tier ? t("travel.shop.tier", { tier: good.tier }) : gold(grouped(good.price)),
            PRICE_WIDTH,
            "right",
          ),
        ],
        refusal: refusal && t.refusal(refusal),
        run: () => send({ type: "buy", good: good.id }),
      };
    });
  const onward = t("travel.shop.onward", { city: stageName(content, t, stage) });
  const items: Shelf[] = [
    { id: "go on", label: bold(onward), run: () => send({ type: "continue" }) },
    ...forSale,
    ...[...new Set([...traveller.bag, ...(dayTrip && traveller.sneakers ? [traveller.sneakers] : [])])].map(
      (id) => ({
        id: `discard ${id}`,
        good: entry(content.travelGoods, id),
        label: dim(t(dayTrip ? "travel.pack.put-back" : "travel.shop.discard", { item: nameOf(id) })),
        run: () => send({ type: "discard", good: id }),
      }),
    ),
  ];
  const { good, refusal } = items[Math.min(at, items.length - 1)] ?? {};
  const height = rows - SCREEN_EDGES - WINDOW_ROWS;
  const width = columns - SHELF_WIDTH - PANEL_EDGES;
  const welcome = introduction.idea
    ? introduction.lines(width)
    : [
        ...prose(t(dayTrip ? "travel.pack.welcome" : "travel.shop.welcome"), width),
        "",
        ...(shows("trip.challenges") ? challengeLines(content, t, stage, state.souvenirs, width) : []),
      ];
  const slots = Array.from({ length: traveller.slots }, (_, slot) => traveller.bag[slot]);
  return (
    <Screen
      title={`${t("mode.travel")} · ${t.text(country.name)} · ${name}`}
      status={gold(t("travel.miles", { miles: traveller.miles }))}
      help={t("travel.help.shop")}
      keys={[
        state.dayTrip
          ? { keys: ["escape"], label: t("key.back"), run: () => send({ type: "continue" }) }
          : { keys: ["escape"], label: t("key.leave"), run: leave },
        useLookKey(),
      ]}
    >
      <ShopWindow country={country} lit={good?.kind} />
      <Row>
        <Panel
          title={name}
          note={!dayTrip && shows("trip.tiers") && t("travel.shop.tier", { tier })}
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
          <Panel title={good ? nameOf(good.id) : stageName(content, t, stage)} grow>
            <Lines lines={good ? prose(goodEffect(t, good), width) : welcome} />
            {refusal && <Prose text={refusal} colour={THEME.warn} />}
          </Panel>
          <Panel title={t("travel.shop.carrying")} note={bad(hearts(content, traveller.lives))}>
            <Lines lines={slots.map((id) => (id ? `[${nameOf(id)}]` : dim(`[${t("travel.shop.empty")}]`)))} />
            {traveller.sneakers && <Line text={nameOf(traveller.sneakers)} />}
          </Panel>
        </Column>
      </Row>
    </Screen>
  );
}

import type { ReactElement } from "react";
import { entry } from "../../engine/entries.js";
import { countryOf, gateOf } from "../../engine/travel/itinerary.js";
import { good, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { stageName } from "../../text/travel/names.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { useAnimation } from "../kit/animation.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { SceneCanvas } from "../scene/canvas.js";
import { paintBands } from "../scene/landscape.js";
import { OUTLINE, type Scene } from "../scene/scene.js";
import { artOf, widest } from "../scene/sprites.js";
import { LANE_SIZE, paintBackdrop, paintRoad } from "./backdrop.js";
import type { TripProps } from "./props.js";

const TICKS = 240;
const SKY = [0x2858b0, 0x3c78d0, 0x64a0e4, 0x9cc8f0];
/** Each cloud's place along the way and height, in pixels, and its pace. */
const CLOUDS = [
  [10, 8, 1],
  [70, 18, 2],
  [45, 26, 3],
  [110, 12, 2],
] as const;
/** Pixels that a city sinks below the plane at the top of the flight. */
const CEILING = 70;

/** One city falls away, clouds go by, and the next comes up. */
export function Flight({ state, send, leave }: TripProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const { tick } = useAnimation(TICKS, { passThrough: true });
  const country = countryOf(content, state.stage);
  const from = gateOf(content, country) ?? state.stage;

  function paint(scene: Scene): void {
    const share = tick() / TICKS;
    const altitude = 2 * Math.round((Math.sin(share * Math.PI) ** 2 * CEILING) / 2);
    const ground = scene.height - 2 + altitude;
    const scenery = entry(content.travelScenery, share < 0.5 ? from : state.stage);
    if (altitude > CEILING / 2) {
      paintBands(scene, SKY, 0, scene.height);
      for (const [place, height, pace] of CLOUDS)
        scene.sprite(
          artOf(content.art, "travel.cloud"),
          scene.width - (((place + (tick() * pace) / 2) % (scene.width + 40)) | 0),
          height,
        );
    } else {
      paintBackdrop(scene, { ...scenery, heavens: undefined }, { scroll: 0, horizon: ground, ground });
      paintRoad(scene, scenery, () => ground);
    }
    const plane = artOf(content.art, "travel.plane");
    const x = Math.round(share * (scene.width - widest(plane.pixels) - 8)) + 4;
    scene.sprite(plane, x, Math.round(scene.height / 2 - altitude / 16), { outline: OUTLINE });
  }

  const lines = country.landing ? prose(t.text(country.landing), columns - PANEL_EDGES, THEME.ink) : [];
  const route = `${stageName(content, t, from)} → ${stageName(content, t, state.stage)}`;
  return (
    <Screen
      title={`${t("mode.travel")} · ${t("travel.flight", { country: t.text(country.name) })}`}
      help={t("travel.help.flight")}
      keys={[{ keys: ["escape"], label: t("key.leave"), run: leave }, useLookKey()]}
    >
      <SceneCanvas
        columns={columns}
        rows={rows - SCREEN_EDGES - lines.length - 4}
        least={LANE_SIZE}
        paint={paint}
      />
      <Panel title={route}>
        <Lines lines={lines} />
        <Line text={good(t("travel.flight.rested", { lives: state.traveller.lives }))} />
        <Menu
          items={[{ id: "land", label: t("travel.flight.land"), run: () => send({ type: "continue" }) }]}
        />
      </Panel>
    </Screen>
  );
}

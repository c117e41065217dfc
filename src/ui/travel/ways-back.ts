import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { countryOf, firstStage } from "../../engine/travel/itinerary.js";
import { kitOf } from "../../engine/travel/shop.js";
import type { MenuItem } from "../../text/menu-item.js";
import { bad } from "../../text/spans.js";
import { hearts, stageName } from "../../text/travel/names.js";
import type { TripProps } from "./props.js";

/** The choices after a failure or in a pause, each with the lives that it gives. */
export function waysBack(
  content: Content,
  t: Translator,
  { state, send, leave, onOuting }: TripProps,
): MenuItem[] {
  const country = countryOf(content, state.stage);
  const full = content.travelRules.lives;
  const restart: MenuItem = {
    id: "country",
    label: t("travel.restart-country", { city: stageName(content, t, firstStage(content, country)) }),
    right: bad(hearts(content, full)),
    run: () => send({ type: "restart-country" }),
  };
  return [
    {
      id: "retry",
      label: t(state.world ? "travel.world.again" : "travel.retry"),
      right: bad(hearts(content, kitOf(content, state).lives)),
      run: () => send({ type: "retry" }),
    },
    ...(onOuting || state.dayTrip || country === content.countries[0] ? [] : [restart]),
    { id: "map", label: t("travel.to-map"), run: () => send({ type: "map" }) },
    { id: "leave", label: t("travel.leave"), run: leave },
  ];
}

import { nightRefusal } from "../../engine/night/reduce.js";
import { guideOf } from "../../text/guide.js";
import { stagesAhead } from "../../text/recruits/barriers.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import { useApp } from "../host.js";
import type { NightProps } from "./screens.js";

/** Night, as the keeper of its roster. */
export function useKeeper({ state, send }: Pick<NightProps, "state" | "send">): Keeper {
  const app = useApp();
  const { content, t, settings } = app;
  const { roster, night } = state;
  // Whoever has recruits but was never shown a first day or a first climb has played elsewhere.
  const isNewcomer =
    roster.recruits.length === 0 || settings.met.some((id) => id === "climb" || id === "work");
  return {
    ...guideOf(app, isNewcomer),
    content,
    t,
    roster,
    kit: night.kit,
    ahead: stagesAhead(content, night),
    send,
    refusalOf: (action) => nightRefusal(content, state, action),
  };
}

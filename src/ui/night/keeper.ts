import { nightRefusal } from "../../engine/night/reduce.js";
import { guideOf } from "../../text/guide.js";
import { hasNeverClimbed } from "../../text/night/introductions.js";
import { stagesAhead } from "../../text/recruits/barriers.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import { useApp } from "../host.js";
import { useOuting } from "../outing.js";
import type { NightProps } from "./screens.js";

/** Night, as the keeper of its roster. */
export function useKeeper({ state, send }: Pick<NightProps, "state" | "send">): Keeper {
  const app = useApp();
  const { content, t, settings } = app;
  const isOuting = useOuting() !== undefined;
  const { roster, night } = state;
  // Whoever has been up the mountain without a first climb's or a first day's note has played elsewhere.
  const isNewcomer =
    hasNeverClimbed(state) || settings.met.includes("climb") || (isOuting && settings.met.includes("work"));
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

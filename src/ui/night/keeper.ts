import { nightRefusal } from "../../engine/night/reduce.js";
import { stagesAhead } from "../../text/recruits/barriers.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import { useApp } from "../host.js";
import type { NightProps } from "./screens.js";

/** Night, as the keeper of its roster. */
export function useKeeper({ state, send }: Pick<NightProps, "state" | "send">): Keeper {
  const { content, t } = useApp();
  const { roster, night } = state;
  return {
    content,
    t,
    roster,
    kit: night.kit,
    ahead: stagesAhead(content, night),
    send,
    refusalOf: (action) => nightRefusal(content, state, action),
  };
}

import type { ActionShapes } from "../../action-shape.js";

/** None but `lookIn` takes hours. */
export type PremisesAction =
  /** Whatever clashes with it is sold, and so is `replace`. */
  | { type: "buyFitting"; fitting: string; replace?: string }
  | { type: "sellFitting"; fitting: string }
  /** With no fitting, none is held. */
  | { type: "holdFitting"; fitting?: string }
  | { type: "callDealer" }
  | { type: "extend"; extension: string }
  | { type: "assignPost"; staff: number; post: string }
  | { type: "lookIn"; district: string };

export const PREMISES_ACTIONS: ActionShapes<PremisesAction> = {
  buyFitting: { fitting: "string", replace: "string?" },
  sellFitting: { fitting: "string" },
  holdFitting: { fitting: "string?" },
  callDealer: {},
  extend: { extension: "string" },
  assignPost: { staff: "integer", post: "string" },
  lookIn: { district: "string" },
};

export function isPremisesAction(action: { type: string }): action is PremisesAction {
  return action.type in PREMISES_ACTIONS;
}

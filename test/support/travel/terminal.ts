import { Slot } from "../../../src/storage/slots.js";

/** Saves a trip as the autosave in this folder, with a runner that nothing can hurt. */
export function saveUnhurtable(saves, { state }) {
  const slot = new Slot(saves, "travel", "autosave");
  const unhurtable = { ...state, run: { ...state.run, mercy: 1_000_000 } };
  slot.write({ packs: [], summary: { cities: 0, souvenirs: 0 }, crashed: false, state: unhurtable });
  slot.close();
  return ["play", "travel", "--saves", saves];
}

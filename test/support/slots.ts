import { OpenGame } from "../../src/app/open-game.js";
import { gallery } from "../../src/gallery/index.js";
import { SharedStore } from "../../src/storage/shared-store.js";
import { Slot, withSlot } from "../../src/storage/slots.js";
import { content } from "./content.js";

/** The scenario behind a screen of the gallery. */
export async function gameBehind(id) {
  return (await gallery()).find((exhibit) => exhibit.id === id).game(content);
}

/** Saves a scenario. It is marked as crashed, so that Night takes up a fight where it stands. */
export function saveIn(saves, { game, state }, name = "autosave") {
  const save = { packs: [], summary: game.summary(state), crashed: true, state };
  withSlot(saves, game.mode, name, (slot) => {
    slot.read((old) => old);
    slot.write(save);
  });
}

/** Opens a slot as the game does. Any warning throws. */
export function openSlot(saves, mode, name = "autosave") {
  const warn = (failure) => {
    throw failure;
  };
  const profile = new SharedStore(saves, "profile", warn);
  return OpenGame.open({
    mode,
    warn,
    profile,
    options: { saves, content: [] },
    slot: new Slot(saves, mode, name, { warn }),
  });
}

/** The state that a slot opens on. */
export async function reopen(saves, mode, name = "autosave") {
  const opened = await openSlot(saves, mode, name);
  opened.close();
  return opened.session.state;
}

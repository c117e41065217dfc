import { Slot } from "../../../src/storage/slots.js";

/** Saves a trip as the autosave in this folder, with a runner that nothing can hurt. */
export function saveUnhurtable(saves, { state }) {
  const slot = new Slot(saves, "travel", "autosave");
  const unhurtable = { ...state, run: { ...state.run, mercy: 1_000_000 } };
  slot.write({ packs: [], summary: { cities: 0, souvenirs: 0 }, crashed: false, state: unhurtable });
  slot.close();
  return ["play", "travel", "--saves", saves];
}

/** The seconds left, as the lane shows them. */
export const clockOn = (text) => Number(/km\/h +([\d.]+) s/.exec(text)?.[1]);

/** Waits until the lane has run for this long. A busy machine can stall the game, so it resumes any pause. */
export async function runFor(pty, seconds) {
  await pty.waitFor((text) => clockOn(text) > 0);
  const until = clockOn(pty.text()) - seconds;
  const paused = (text) => text.includes("Paused");
  for (;;) {
    await pty.waitFor((text) => paused(text) || clockOn(text) <= until);
    if (!paused(pty.text())) return;
    pty.send("1");
    await new Promise((done) => setTimeout(done, 300));
  }
}

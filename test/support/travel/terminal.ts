import { saveIn } from "../slots.js";

/** The trip, with a runner that nothing can hurt. */
export const unhurtable = (trip) => trip.edit(({ run }) => Object.assign(run, { mercy: 1_000_000 }));

/** Saves that as the autosave in this folder, and gives the command that plays it. */
export function saveUnhurtable(saves, trip) {
  saveIn(saves, unhurtable(trip));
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

import { FakeClock } from "../../src/terminal/clock.js";
import { Decoder } from "../../src/terminal/decoder.js";

function brief(event) {
  if (event.type === "key")
    return `${event.ctrl ? "ctrl+" : ""}${event.alt ? "alt+" : ""}${event.key}${event.phase === "press" ? "" : `:${event.phase}`}`;
  if (event.type === "mouse") return `${event.button} ${event.phase} ${event.x},${event.y}`;
  return Object.values(event).join(" ");
}

/** Numbers are milliseconds of waiting. */
export function decoded(...reads) {
  const [clock, events] = [new FakeClock(), []];
  const decoder = new Decoder(clock, (event) => events.push(brief(event)));
  for (const read of reads) typeof read === "number" ? clock.advance(read) : decoder.feed(read);
  return events;
}

import type { Translator } from "../../content/translator.js";
import { take, widthOf } from "../../terminal/text.js";
import { barOf } from "./cells.js";

const WIDEST_BAR = 30;
/** Milliseconds between drawings. */
const PERIOD = 200;

export interface Progress {
  add(won: boolean): void;
  close(): void;
}

function clock(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** A bar on stderr, if that is a terminal that can redraw a line. */
export function showProgress(total: number, t: Translator, ascii: boolean): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return { add: () => undefined, close: () => undefined };
  const started = performance.now();
  let [done, wins, took] = [0, 0, 0];
  const draw = (): void => {
    const left = Math.max(0, (took / done) * total - (performance.now() - started));
    const words =
      done === 0
        ? t("simulate.starting", { total })
        : t("simulate.progress", { done, total, wins, left: clock(Math.ceil(left / 1000)) });
    const room = (stderr.columns || 80) - 1;
    const bar = barOf(done / total, Math.min(WIDEST_BAR, room - widthOf(words) - 1), ascii, true);
    stderr.write(`\r${take(`${bar} ${words}`, room)}\x1b[K`);
  };
  const timer = setInterval(draw, PERIOD);
  draw();
  return {
    add(won) {
      done++;
      wins += Number(won);
      took = performance.now() - started;
    },
    close() {
      clearInterval(timer);
      stderr.write("\r\x1b[K");
    },
  };
}

// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what it reads
import { StringDecoder } from "node:string_decoder";
import type { Clock } from "./clock.js";
import { type Input, keyPress, type Reply } from "./input.js";
import { controlSequence, mouseReport, plainKey } from "./sequences.js";

const ESC = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
/** A lone Escape is a key only if nothing follows within this many milliseconds. */
const ESCAPE_WAIT = 40;
/** A sequence that has surely begun may be split by a slow link for much longer. */
const SEQUENCE_WAIT = 1000;
const LONGEST_SEQUENCE = 256;
const LONGEST_PASTE = 65_536;

interface Token {
  length: number;
  event?: Input | Reply | undefined;
}

/** The first token of the input, or undefined if more must arrive to tell. */
function firstToken(input: string): Token | undefined {
  if (input[0] !== ESC) {
    const [character = ""] = input;
    return { length: input.startsWith("\r\n") ? 2 : character.length, event: plainKey(character) };
  }
  if (input.startsWith(PASTE_START)) {
    const end = input.indexOf(PASTE_END);
    return end < 0
      ? undefined
      : {
          length: end + PASTE_END.length,
          event: { type: "paste", text: input.slice(PASTE_START.length, end) },
        };
  }
  if (input.startsWith("\x1b[M")) {
    const [code, x, y] = [3, 4, 5].map((at) => input.charCodeAt(at) - 32) as [number, number, number];
    return input.length < 6 ? undefined : { length: 6, event: mouseReport(code, x, y, false) };
  }
  if (/^\x1b(\[[ -?]*|\[\[|O\d*|[\]P_][ -~]*\x1b?)?$/.test(input)) {
    return input.length > LONGEST_SEQUENCE ? { length: input.length } : undefined;
  }
  // The Linux console's function keys, and string replies such as a colour report.
  const ignored = /^\x1b(\[\[[A-E]|[\]P_][ -~]*(\x07|\x1b\\))/.exec(input);
  if (ignored) return { length: ignored[0].length };
  const sequence = /^\x1b(?:\[([ -?]*)([@-~]?)|O\d*([@-~]))/.exec(input);
  if (sequence) {
    const [whole, parameters = "", final, shifted] = sequence;
    const event =
      shifted === "M" ? keyPress("enter") : controlSequence(parameters, shifted ?? (final || "\0"));
    return { length: whole.length, event };
  }
  // The game binds nothing to Alt, so Escape and a quick next key are two keys.
  return { length: 1, event: keyPress("escape") };
}

/** Turns a terminal's bytes into events, however the reads were split. */
export class Decoder {
  private readonly utf8 = new StringDecoder("utf8");
  private pending = "";
  private cancelWait: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly emit: (event: Input | Reply) => void,
  ) {}

  feed(chunk: Buffer | string): void {
    this.cancelWait?.();
    this.pending += typeof chunk === "string" ? chunk : this.utf8.write(chunk);
    while (this.pending !== "") {
      const token = firstToken(this.pending);
      if (!token) {
        this.wait();
        return;
      }
      this.pending = this.pending.slice(token.length);
      if (token.event) this.emit(token.event);
    }
  }

  stop(): void {
    this.cancelWait?.();
    this.pending = "";
  }

  private wait(): void {
    // Of an endless paste, keep the start and enough of the tail to see its end.
    if (this.pending.length > LONGEST_PASTE) {
      this.pending = this.pending.slice(0, LONGEST_PASTE / 2) + this.pending.slice(-PASTE_END.length);
    }
    const isEscape = this.pending === ESC;
    const begun = this.pending.startsWith("\x1b[");
    this.cancelWait = this.clock.after(begun ? SEQUENCE_WAIT : ESCAPE_WAIT, () => {
      this.pending = "";
      if (isEscape) this.emit(keyPress("escape"));
    });
  }
}

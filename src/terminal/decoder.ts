// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what it reads
import type { Clock } from "./clock.js";
import { type Input, keyPress, type Reply } from "./input.js";
import { controlSequence, mouseReport, plainKey, singleShift } from "./sequences.js";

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

/** Input is held one byte to a character, because old mouse reports are not UTF-8. */
const fromUtf8 = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

const WHOLE_CHARACTER =
  /^(\r\n|[\0-\x7f]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;
const PART_OF_CHARACTER = /^[\xc2-\xf4][\x80-\xbf]{0,2}$/;
const PART_OF_SEQUENCE = /^\x1b(\[[ -?]*|\[\[\d?|O[\d;]*|[\]P_][ -~]*\x1b?)?$/;

/** A byte that belongs to no character is dropped. */
function firstCharacter(input: string): Token | undefined {
  const [bytes] = WHOLE_CHARACTER.exec(input) ?? [];
  if (bytes === undefined) return PART_OF_CHARACTER.test(input) ? undefined : { length: 1 };
  const [character = ""] = fromUtf8(bytes);
  return { length: bytes.length, event: plainKey(character) };
}

/** The first token of the input, or undefined if more must arrive to tell. */
function firstToken(input: string): Token | undefined {
  if (input[0] !== ESC) return firstCharacter(input);
  if (input.startsWith(PASTE_START)) {
    const end = input.indexOf(PASTE_END);
    if (end < 0) return undefined;
    const text = fromUtf8(input.slice(PASTE_START.length, end));
    return { length: end + PASTE_END.length, event: { type: "paste", text } };
  }
  if (input.startsWith("\x1b[M")) {
    const byte = (at: number): number => input.charCodeAt(at) - 32;
    return input.length < 6 ? undefined : { length: 6, event: mouseReport(byte(3), byte(4), byte(5), false) };
  }
  // The Linux console's Shift+Tab.
  if (input.startsWith("\x1b\t")) return { length: 2, event: keyPress("tab", { shift: true }) };
  // rxvt ends keys with `$`, which elsewhere is the middle of a sequence. PuTTY doubles the bracket.
  const irregular = /^\x1b\[(\d+)(\$)/.exec(input) ?? /^\x1b\[\[(\d)(~)/.exec(input);
  if (!irregular && PART_OF_SEQUENCE.test(input))
    return input.length > LONGEST_SEQUENCE ? { length: input.length } : undefined;
  // The Linux console's function keys, and string replies such as a colour report.
  const ignored = /^\x1b(\[\[[A-E]|[\]P_][ -~]*(\x07|\x1b\\))/.exec(input);
  if (ignored) return { length: ignored[0].length };
  const sequence = irregular ?? /^\x1b\[([ -?]*)([@-~]?)/.exec(input) ?? /^\x1bO([\d;]*)([ @-~])/.exec(input);
  if (sequence) {
    const [whole, parameters = "", final = ""] = sequence;
    return {
      length: whole.length,
      event: (whole[1] === "O" ? singleShift : controlSequence)(parameters, final),
    };
  }
  // The game binds nothing to Alt, so Escape and a quick next key are two keys.
  return { length: 1, event: keyPress("escape") };
}

/** Turns a terminal's bytes into events, however the reads were split. */
export class Decoder {
  private pending = "";
  private cancelWait: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly emit: (event: Input | Reply) => void,
  ) {}

  feed(chunk: Buffer | string): void {
    this.cancelWait?.();
    this.pending += Buffer.from(chunk).toString("latin1");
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
    const begun = this.pending.startsWith("\x1b[") || this.pending[0] !== ESC;
    this.cancelWait = this.clock.after(begun ? SEQUENCE_WAIT : ESCAPE_WAIT, () => {
      this.pending = "";
      if (isEscape) this.emit(keyPress("escape"));
    });
  }
}

import type { Clock } from "./clock.js";

/** Bytes that may be on their way before frames are dropped: 80 ms of a 50 KB/s link. */
const WINDOW = 4096;
/** A receipt is asked for after this many bytes. */
const RECEIPT_EVERY = 1024;
/** Milliseconds after which a receipt counts as lost. */
const RECEIPT_WAIT = 1000;
/** Milliseconds of silence after which a terminal is taken never to answer. */
const FIRST_ANSWER = 300;
/** A write that takes this many milliseconds was held up by the link. */
const BLOCKED = 8;

const ASK_RECEIPT = "\x1b[5n";

/**
 * Keeps frames from queueing on a slow link. Buffers between us and the terminal hide the backlog,
 * so we ask for a status report behind our frames and count what is still unanswered. A terminal
 * that never answers is paced by how long its writes block.
 */
export class Flow {
  private answers = false;
  private unasked = 0;
  private receipts: { bytes: number; at: number }[] = [];
  private restUntil = 0;

  constructor(private readonly clock: Clock) {}

  /** Starts afresh, with the one question that shows whether this terminal answers. */
  open(): string {
    this.unasked = 0;
    this.receipts = [{ bytes: 0, at: this.clock.now() }];
    return ASK_RECEIPT;
  }

  /** The frame, with a question behind it if one is due. */
  outgoing(frame: string): string {
    this.unasked += Buffer.byteLength(frame);
    if (!this.answers || this.unasked < RECEIPT_EVERY) return frame;
    this.receipts.push({ bytes: this.unasked, at: this.clock.now() });
    this.unasked = 0;
    return frame + ASK_RECEIPT;
  }

  wrote(milliseconds: number): void {
    if (milliseconds >= BLOCKED) this.restUntil = this.clock.now() + Math.min(milliseconds * 2, 250);
  }

  receipt(): void {
    this.answers = true;
    this.receipts.shift();
  }

  /** Answers that would land in the shell if we left now. The first is given a moment to come. */
  get awaited(): boolean {
    return this.receipts.some(({ at }) => this.answers || this.clock.now() - at < FIRST_ANSWER);
  }

  get backedUp(): boolean {
    const now = this.clock.now();
    const underway = this.receipts.reduce(
      (bytes, receipt) => bytes + (now - receipt.at < RECEIPT_WAIT ? receipt.bytes : 0),
      0,
    );
    return underway > WINDOW || now < this.restUntil;
  }
}

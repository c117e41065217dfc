import { appendFileSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { gameVersion } from "../content/built-in.js";
import { type Game, MODES, type Mode } from "../engine/game.js";
import { hashOf, isRecord } from "../engine/json.js";
import { isOneOf } from "../engine/records.js";
import { Failure, onDisk } from "./failure.js";
import { appendLines, decodeText, isPresent, parseJson, replaceFile } from "./files.js";
import { isStrings } from "./save.js";

const VERSION = 1;

/** The first line of a recording, and of each later run that was appended to it. */
export interface Header {
  recording: number;
  /** Of the game that made it. The first release wrote none. */
  version: string;
  mode: Mode;
  /** A hash for each section of content that the mode's rules read. */
  content: Record<string, unknown>;
  packs: string[];
  state: unknown;
  stateHash: string;
}

export interface RecordingPart {
  header: Header;
  line: number;
  actions: { line: number; action: unknown }[];
}

export function contentHashes(game: Game, content: object): Record<string, string> {
  const sections = new Map(Object.entries(content));
  return Object.fromEntries(game.sections.map((name) => [name, hashOf(sections.get(name) ?? null)]));
}

export function headerFor(game: Game, content: object, packs: string[], state: unknown): Header {
  return {
    recording: VERSION,
    version: gameVersion(),
    mode: game.mode,
    content: contentHashes(game, content),
    packs,
    state,
    stateHash: hashOf(state),
  };
}

function readHeader(value: Record<string, unknown>, place: { path: string; line: number }): Header {
  if (value.recording !== VERSION) throw new Failure("recording.newer", place);
  const { version = "0.1.0", mode, content, packs, state, stateHash } = value;
  if (!isOneOf(MODES, mode) || !isRecord(content) || !isStrings(packs) || stateHash !== hashOf(state ?? null))
    throw new Failure("recording.bad-line", place);
  return { recording: VERSION, version: String(version), mode, content, packs, state, stateHash };
}

export function parseRecording(path: string, recording: string): RecordingPart[] {
  const parts: RecordingPart[] = [];
  for (const [index, text] of recording.split("\n").entries()) {
    if (text.trim() === "") continue;
    const place = { path, line: index + 1 };
    const value = parseJson(text);
    if (value === undefined)
      throw new Failure(parts.length === 0 ? "recording.not-one" : "recording.bad-line", place);
    const part = parts.at(-1);
    if (isRecord(value) && "recording" in value)
      parts.push({ header: readHeader(value, place), line: place.line, actions: [] });
    else if (part) part.actions.push({ line: place.line, action: value });
    else throw new Failure("recording.not-one", place);
  }
  return parts;
}

/** Writes a new recording in the saves folder, as `recordings/NAME-1.jsonl` or the next free number. Gives its path. */
export function keepRecording(saves: string, name: string, lines: readonly unknown[]): string {
  for (let number = 1; ; number++) {
    const path = join(saves, "recordings", `${name}-${number}.jsonl`);
    if (isPresent(path)) continue;
    onDisk(path, () => mkdirSync(dirname(path), { recursive: true }));
    replaceFile(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    return path;
  }
}

/** Refuses a file that is not a recording, and makes one that is into UTF-8 with a final newline. */
function prepare(path: string): void {
  const stats = isPresent(path) ? statSync(path) : undefined;
  // Lines are written as the game is played, and a pipe that nobody reads would stop it.
  if (stats?.isFIFO() || stats?.isSocket()) throw new Failure("recording.pipe", { path }, 2);
  if (!stats || stats.isCharacterDevice()) return;
  const bytes = readFileSync(path);
  const text = decodeText(bytes).replace(/(?<=[^\n])$/, "\n");
  parseRecording(path, text);
  if (!bytes.equals(Buffer.from(text))) replaceFile(path, text);
}

/** Appends to a recording, or starts one. */
export class Recorder {
  /** Lines that the disk has not taken. They go before the next, since a recording with a gap cannot be played. */
  private unwritten: unknown[] = [];

  constructor(private readonly path: string) {
    onDisk(path, () => {
      prepare(path);
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, "");
    });
  }

  append(lines: readonly unknown[]): void {
    this.unwritten = this.unwritten.concat(lines);
    appendLines(this.path, this.unwritten);
    this.unwritten = [];
  }
}

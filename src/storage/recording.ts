import { existsSync } from "node:fs";
import { type Game, MODES, type Mode } from "../engine/game.js";
import { hashOf, isRecord } from "../engine/json.js";
import { Failure } from "./failure.js";
import { readText } from "./lines.js";

const VERSION = 1;

/** The first line of a recording, and of each later run that was appended to it. */
export interface Header {
  recording: number;
  mode: Mode;
  /** A hash for each section of content that the mode's rules read. */
  content: Record<string, string>;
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
  const sections = content as Record<string, unknown>;
  return Object.fromEntries(game.sections.map((name) => [name, hashOf(sections[name] ?? null)]));
}

export function headerFor(game: Game, content: object, packs: string[], state: unknown): Header {
  return {
    recording: VERSION,
    mode: game.mode,
    content: contentHashes(game, content),
    packs,
    state,
    stateHash: hashOf(state),
  };
}

function readHeader(value: Record<string, unknown>, place: { path: string; line: number }): Header {
  if (value.recording !== VERSION) throw new Failure("recording.newer", place);
  const { mode, content, packs, state, stateHash } = value;
  const whole =
    MODES.includes(mode as Mode) &&
    isRecord(content) &&
    Array.isArray(packs) &&
    stateHash === hashOf(state ?? null);
  if (!whole) throw new Failure("recording.bad-line", place);
  return value as unknown as Header;
}

export function readRecording(path: string): RecordingPart[] {
  const parts: RecordingPart[] = [];
  for (const [index, text] of readText(path).split("\n").entries()) {
    if (text.trim() === "") continue;
    const place = { path, line: index + 1 };
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      throw new Failure(parts.length === 0 ? "recording.not-one" : "recording.bad-line", place);
    }
    const part = parts.at(-1);
    if (isRecord(value) && "recording" in value)
      parts.push({ header: readHeader(value, place), line: place.line, actions: [] });
    else if (part) part.actions.push({ line: place.line, action: value });
    else throw new Failure("recording.not-one", place);
  }
  return parts;
}

/** A recording is only ever appended to another, so that no other file is spoilt by a slip. */
export function checkAppendable(path: string): void {
  if (existsSync(path)) readRecording(path);
}

import { useLayoutEffect, useState } from "react";
import { type Guide, type Idea, noteLines } from "../../text/guide.js";
import type { Spans } from "../../text/spans.js";
import type { Bindings } from "../display/hooks.js";
import { useT } from "../host.js";

export interface NewIdea {
  idea: Idea | undefined;
  /** Its note, or no lines. */
  lines(width: number): Spans[];
  /** The same for the foot of a screen, with a cell of margin at each side. */
  footer(columns: number): Spans[];
  /** The key that brings the next one at once. */
  keys: Bindings;
  /** Puts it away, and brings no other until the next beat. */
  close(): void;
}

export interface Wanted extends Pick<Guide, "meet"> {
  /** The ideas that could be introduced now, in order. */
  waiting: readonly Idea[];
  beat: string | number;
  /** A dialog is over the screen, and may have an idea of its own. */
  isCovered?: boolean;
  /** The player has met enough for now, so the next waits to be asked for. */
  isResting?: boolean;
  /** False where the screen has its own way on to the next. */
  hasKey?: boolean;
}

/** The one idea that a screen is introducing: the first that waits as it opens, and again when `beat` changes. */
export function useNewIdea({
  meet,
  waiting,
  beat,
  isCovered = false,
  isResting = false,
  hasKey = true,
}: Wanted): NewIdea {
  const t = useT();
  const [taken, setTaken] = useState<{ beat: string | number; idea: Idea | undefined }>();
  function advance(): void {
    const [idea] = waiting;
    setTaken({ beat, idea });
    if (idea) meet(idea);
  }
  useLayoutEffect(() => {
    if (isCovered || taken?.beat === beat) return;
    if (isResting) setTaken({ beat, idea: undefined });
    else advance();
  });
  const idea = !isCovered && taken?.beat === beat ? taken.idea : undefined;
  const hasMore = hasKey && waiting.length > 0;
  const lines = (width: number): Spans[] => (idea ? noteLines(t, idea, width, hasMore) : []);
  return {
    idea,
    lines,
    footer: (columns) => lines(columns - 2).map((line) => [" ", line]),
    keys: [hasMore && { keys: ["more"], label: t("introduction.key.more"), run: advance }],
    close: () => setTaken({ beat, idea: undefined }),
  };
}

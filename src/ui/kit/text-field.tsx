import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef } from "react";
import type { Input } from "../../terminal/input.js";
import { graphemes, inert, take, widthOf } from "../../terminal/text.js";
import { dim, gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useWidget } from "../display/hooks.js";
import { Line } from "./line.js";

interface TextFieldProps {
  value: string;
  /** Shown while it is empty. */
  placeholder?: string;
  /** In cells. */
  longest: number;
  /** Keeps what is allowed of typed text. */
  filter?(typed: string): string;
  onChange(value: string): void;
}

const PROMPT = "> ";

function typedText(input: Input): string | undefined {
  if (input.type === "paste") return inert(input.text);
  if (input.type !== "key" || input.phase === "release" || input.ctrl || input.alt) return undefined;
  if (input.key === "space") return " ";
  return [...input.key].length === 1 ? input.key : undefined;
}

/** One line of typing. The real cursor stands in it, so that an input method composes in place. */
export function TextField({ value, placeholder, longest, filter, onChange }: TextFieldProps): ReactElement {
  const box = useRef<DOMElement>(null);
  useWidget({
    box,
    cursor: PROMPT.length + widthOf(value),
    bindings: [
      { keys: ["backspace", "delete"], run: () => onChange(graphemes(value).slice(0, -1).join("")) },
    ],
    input(input) {
      const typed = typedText(input);
      if (typed === undefined || (typed === "?" && value === "")) return false;
      onChange(take((value + (filter?.(typed) ?? typed)).normalize("NFC"), longest));
      return true;
    },
  });
  return (
    <Box ref={box} flexShrink={0}>
      <Line text={[gold(PROMPT), value || dim(placeholder)]} background={THEME.band} />
    </Box>
  );
}

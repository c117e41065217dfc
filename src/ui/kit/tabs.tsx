import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef } from "react";
import { bold, dim, gold, spanWidth } from "../../text/spans.js";
import { useKeys, useWidget } from "../display/hooks.js";
import { useT } from "../host.js";
import { Line } from "./line.js";

interface TabsProps {
  names: readonly string[];
  at: number;
  onTurn(to: number): void;
  /** False leaves ← and → to the page. */
  hasArrows?: boolean;
}

/** A row of pages, turned by ←, →, Tab or a click. */
export function Tabs({ names, at, onTurn, hasArrows = true }: TabsProps): ReactElement {
  const t = useT();
  const box = useRef<DOMElement>(null);
  const tabs = names.map((name, index) => (index === at ? bold(gold(`[${name}]`)) : dim(` ${name} `)));
  useKeys([
    names.length > 1 && {
      ...(hasArrows ? { keys: ["right", "left", "tab"], shown: "←→" } : { keys: ["tab"] }),
      label: t("key.page"),
      run: (key, shift) =>
        onTurn((at + (key === "left" || (key === "tab" && shift) ? names.length - 1 : 1)) % names.length),
    },
  ]);
  useWidget({
    box,
    mouse({ x, button }) {
      const clicked = tabs.findIndex((_, index) => x < spanWidth(tabs.slice(0, index + 1)));
      if (button === "left" && clicked >= 0) onTurn(clicked);
    },
  });
  return (
    <Box ref={box} flexShrink={0}>
      <Line text={tabs} />
    </Box>
  );
}

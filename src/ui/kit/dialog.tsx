import { Box, type DOMElement } from "ink";
import { type ReactElement, type ReactNode, useRef } from "react";
import type { Translator } from "../../content/translator.js";
import type { Colour } from "../../terminal/colour.js";
import type { Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { type Bindings, LayerContext, OuterKeys, useWidget } from "../display/hooks.js";
import type { Binding } from "../display/widget.js";
import { useT } from "../host.js";
import { useCue } from "../sound/context.js";
import { Line, Prose } from "./line.js";
import { Menu } from "./menu.js";
import { Panel } from "./panel.js";

/** A higher layer covers a lower one and takes its input. */
export const LAYERS = { dialog: 1, help: 2, notice: 3 } as const;

interface DialogProps {
  title?: Spans;
  note?: Spans;
  width?: number;
  height?: number | undefined;
  colour?: Colour;
  floats?: "centre" | "bottom";
  layer?: number;
  keys?: Bindings;
  /** Binds Esc. */
  onClose?: (() => void) | undefined;
  children?: ReactNode;
}

/** An opaque panel over the screen. It goes in a `Screen`'s `overlay`, one at a time. */
export function Dialog(props: DialogProps): ReactElement {
  const {
    width = 60,
    colour = THEME.gold,
    floats = "centre",
    layer = LAYERS.dialog,
    onClose,
    children,
  } = props;
  const t = useT();
  const cue = useCue();
  function close(): void {
    cue("ui.back");
    onClose?.();
  }
  const box = useRef<DOMElement>(null);
  useWidget({ layer, box, floats });
  return (
    <LayerContext value={layer}>
      <Box ref={box} width={width} flexShrink={0} flexDirection="column">
        <Panel title={props.title} note={props.note} width={width} height={props.height} colour={colour}>
          {children}
        </Panel>
      </Box>
      <OuterKeys
        keys={[...(props.keys ?? []), onClose && { keys: ["escape"], label: t("key.back"), run: close }]}
      />
    </LayerContext>
  );
}

/** For a dialog that is only read. */
export function continueKey(t: Translator, run: () => void): Binding {
  return { keys: ["enter", "space", "escape"], label: t("key.continue"), run };
}

interface ConfirmProps {
  title: string;
  text: string;
  /** The label of the choice that goes ahead. */
  yes: string;
  onYes(): void;
  onNo(): void;
}

/** A question whose safe answer is the one under the cursor. */
export function Confirm({ title, text, yes, onYes, onNo }: ConfirmProps): ReactElement {
  const t = useT();
  return (
    <Dialog title={title} onClose={onNo}>
      <Prose text={text} />
      <Line />
      <Menu
        items={[
          { id: "no", label: t("common.cancel"), run: onNo },
          { id: "yes", label: yes, run: onYes },
        ]}
      />
    </Dialog>
  );
}

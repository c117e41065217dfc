import { Box } from "ink";
import { type ReactElement, type ReactNode, useState } from "react";
import { flow, gold, prose, type Spans, styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { type Bindings, LayerContext, OuterKeys, useDisplay, useSize } from "../display/hooks.js";
import type { Binding } from "../display/widget.js";
import { useApp, useT } from "../host.js";
import { Dialog, LAYERS } from "./dialog.js";
import { KeyBar, keyName, listedKeys } from "./key-bar.js";
import { Line, WidthContext } from "./line.js";
import { Pager } from "./pager.js";
import { PANEL_EDGES } from "./panel.js";

interface ScreenProps {
  /** The top line: where you are. */
  title: Spans;
  /** The right end of the top line. */
  status?: Spans;
  /** What `?` says. The keys are listed after it. */
  help: string;
  /** Keys of the whole screen. They do nothing while an overlay is up. */
  keys?: Bindings;
  /** A `Dialog`. */
  overlay?: ReactNode;
  children?: ReactNode;
}

/** The rows that the top and bottom lines take from a screen. */
export const SCREEN_EDGES = 2;
const HELP_WIDTH = 74;

function Help({ text, keys, onClose }: { text: string; keys: Binding[]; onClose(): void }): ReactElement {
  const { t, settings } = useApp();
  const { rows } = useSize();
  const width = HELP_WIDTH - PANEL_EDGES;
  const hints = keys.map((binding) => [gold(keyName(settings.keys, binding)), " ", binding.label]);
  return (
    <Dialog title={t("app.help")} width={HELP_WIDTH} layer={LAYERS.help} colour={THEME.sky} onClose={onClose}>
      <Pager
        lines={[...prose(text, width), "", ...flow(hints, "   ", width)]}
        rows={rows - SCREEN_EDGES - 2}
      />
      <OuterKeys keys={[{ keys: ["help", "enter"], run: onClose }]} />
    </Dialog>
  );
}

/** The frame of every screen: the top line, the body, the keys that work now, and help. */
export function Screen({ title, status, help, keys = [], overlay, children }: ScreenProps): ReactElement {
  const t = useT();
  const display = useDisplay();
  const { columns, rows } = useSize();
  const [helpKeys, setHelpKeys] = useState<Binding[]>();
  const helpKey: Binding = {
    keys: ["help"],
    label: t("key.help"),
    run: () => setHelpKeys(listedKeys(display)),
  };
  return (
    <WidthContext value={columns}>
      <Box flexDirection="column" width={columns} height={rows} flexShrink={0}>
        <Line
          text={[" ", styled(title, { bold: true })]}
          right={status && [status, " "]}
          background={THEME.band}
        />
        <Box flexDirection="column" height={rows - SCREEN_EDGES} flexShrink={0} overflowY="hidden">
          {children}
        </Box>
        <KeyBar />
      </Box>
      <OuterKeys keys={[...keys, helpKey]} />
      {overlay}
      <LayerContext value={LAYERS.dialog}>
        <OuterKeys keys={[helpKey]} />
      </LayerContext>
      {helpKeys && <Help text={help} keys={helpKeys} onClose={() => setHelpKeys(undefined)} />}
    </WidthContext>
  );
}

/** The key that swaps a scene between pixels and ASCII art. */
export function useLookKey(): Binding {
  const { t, settings, changeSettings } = useApp();
  return { keys: ["look"], label: t("key.look"), run: () => changeSettings({ ascii: !settings.ascii }) };
}

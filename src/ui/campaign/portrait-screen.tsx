import type { ReactElement } from "react";
import type { Portrait } from "../../engine/campaign/picture-state.js";
import { portraitLines, portraitTitle } from "../../text/campaign/portrait.js";
import { Wording } from "../../text/campaign/wording.js";
import { clipSpans, type Spans } from "../../text/spans.js";
import { type Bindings, useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Line } from "../kit/line.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { ShopScene } from "../shop/scene/shop-scene.js";

const CAPTION_ROWS = 4;

interface PortraitProps {
  portrait: Portrait;
  status?: Spans;
  keys: Bindings;
}

/** A shop as it stood on its last night. */
export function PortraitScreen({ portrait, status, keys }: PortraitProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const words = new Wording(t, content, portrait.picture.owner ?? "");
  const caption = portraitLines(words, portrait, columns - 2).slice(0, CAPTION_ROWS);
  return (
    <Screen
      title={portraitTitle(words, portrait)}
      status={status}
      help={t("portrait.help")}
      keys={[...keys, useLookKey()]}
    >
      <ShopScene picture={portrait.picture} columns={columns} rows={rows - SCREEN_EDGES - caption.length} />
      {caption.map((line, row) => (
        <Line key={row} text={clipSpans(line, columns)} centre />
      ))}
    </Screen>
  );
}

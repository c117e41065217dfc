import { useCallback, useSyncExternalStore } from "react";
import type { Host } from "../../app/host.js";
import type { OpenGame } from "../../app/open-game.js";
import { useWidget } from "../display/hooks.js";
import { ALWAYS } from "../display/widget.js";
import { useT } from "../host.js";

/** Once a pour, a run or a fight is over, on whatever screen follows it, the key that keeps it as a recording. */
export function KeepKey({ host, game }: { host: Host; game: OpenGame }): null {
  const t = useT();
  const { session } = game;
  const listen = useCallback((changed: () => void) => session.listen(changed), [session]);
  const kind = useSyncExternalStore(listen, () => game.takes.last?.kind);
  const keep = kind && { keys: ["keep"], label: t(`keep.key.${kind}`), run: () => host.keepLastTake() };
  useWidget({ layer: ALWAYS, last: true, bindings: keep ? [keep] : [] });
  return null;
}

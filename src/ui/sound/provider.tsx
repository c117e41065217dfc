import { type ReactElement, type ReactNode, useContext, useLayoutEffect, useMemo, useState } from "react";
import type { Fault } from "../../sound/faults.js";
import type { Soundtrack } from "../../sound/soundtrack.js";
import { useWidget } from "../display/hooks.js";
import { ALWAYS, type Binding } from "../display/widget.js";
import { useApp } from "../host.js";
import { SoundContext, SoundSourceContext, type SoundState } from "./context.js";

/** The key that mutes and unmutes. There is none until sound has been turned on. */
export function useMuteKey(): Binding[] {
  const { t, settings, changeSettings } = useApp();
  const source = useContext(SoundSourceContext);
  if (!settings.sound || !source || source.isForbidden) return [];
  const label = t(settings.muted ? "sound.key.unmute" : "sound.key.mute");
  return [{ keys: ["mute"], label, run: () => changeSettings({ muted: !settings.muted }) }];
}

/** Starts sound while the settings ask for it. A player that has failed is tried again only when they ask again. */
export function SoundProvider({ children }: { children: ReactNode }): ReactElement {
  const { content, settings } = useApp();
  const source = useContext(SoundSourceContext);
  const [soundtrack, setSoundtrack] = useState<Soundtrack>();
  const [fault, setFault] = useState<Fault>();
  const isWanted = settings.sound && !settings.muted;

  useLayoutEffect(() => {
    if (!isWanted || !source || source.isForbidden) return undefined;
    const close = source.open(setSoundtrack, (why) => {
      setFault(why);
      setSoundtrack(undefined);
    });
    return () => {
      close();
      setFault(undefined);
      setSoundtrack(undefined);
    };
  }, [isWanted, source]);
  useLayoutEffect(
    () => soundtrack?.setVolumes(settings.music, settings.effects),
    [soundtrack, settings.music, settings.effects],
  );
  useLayoutEffect(() => soundtrack?.load(content), [soundtrack, content]);
  const keys = useMuteKey();
  useWidget({ layer: ALWAYS, last: true, bindings: keys });

  const trouble = source?.isForbidden ? "forbidden" : fault;
  const state = useMemo((): SoundState => ({ soundtrack, trouble }), [soundtrack, trouble]);
  return <SoundContext value={state}>{children}</SoundContext>;
}

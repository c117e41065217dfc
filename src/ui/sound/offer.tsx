import { type ReactElement, useContext, useState } from "react";
import { dim, gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useKeys } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Line } from "../kit/line.js";
import { SoundSourceContext } from "./context.js";

/** Whether the title screen is to offer sound now. It does so on one visit only. */
export function useSoundOffer(): boolean {
  const { settings } = useApp();
  const source = useContext(SoundSourceContext);
  const [isDue] = useState(() => !settings.sound && !!source && !source.isForbidden && source.takeOffer());
  return isDue;
}

/** A line and not a dialog, so that a player who ignores it has nothing to dismiss. */
export function SoundOffer(): ReactElement {
  const { t, settings, changeSettings } = useApp();
  const accept = (): void => changeSettings({ sound: true, muted: false });
  useKeys([!settings.sound && { keys: ["mute"], label: t("sound.key.accept"), run: accept }]);
  const text = settings.sound ? dim(t("sound.offer.taken")) : gold(t("sound.offer"));
  return <Line text={[" ", text]} background={THEME.band} />;
}

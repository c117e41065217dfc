import { type ReactElement, type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import { translatorFor } from "../../content/languages.js";
import type { Content } from "../../content/systems/index.js";
import type { Settings } from "../../storage/settings.js";
import { useDisplay } from "../display/hooks.js";
import { AppContext, type AppState } from "../host.js";
import { SoundProvider } from "../sound/provider.js";

interface AppProviderProps {
  content: Content;
  initial: Settings;
  onChange(change: Partial<Settings>): void;
  children: ReactNode;
}

/** Gives screens the content, the settings, the language and sound. */
export function AppProvider({ content, initial, onChange, children }: AppProviderProps): ReactElement {
  const display = useDisplay();
  const [settings, setSettings] = useState(initial);
  const app = useMemo(
    (): AppState => ({
      content,
      settings,
      t: translatorFor(content, settings.language, settings.keys),
      changeSettings(change) {
        setSettings((current) => ({ ...current, ...change }));
        onChange(change);
      },
    }),
    [content, settings, onChange],
  );
  useLayoutEffect(() => {
    display.setSettings({ ...app.settings, smallNotice: app.t("app.too-small") });
  }, [display, app]);
  return (
    <AppContext value={app}>
      <SoundProvider>{children}</SoundProvider>
    </AppContext>
  );
}

import { type ReactElement, useEffect, useState } from "react";
import type { Content } from "../../content/systems/index.js";
import type { Settings } from "../../storage/settings.js";
import { cycle } from "../../text/cycle.js";
import { dim, gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize, useWidget } from "../display/hooks.js";
import { ALWAYS } from "../display/widget.js";
import { useApp } from "../host.js";
import { Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { useScript } from "./use-script.js";

export interface GalleryEntry {
  id: string;
  script: string;
  settings: Partial<Settings>;
  open(context: { content: Content; settings: Settings; leave(): void }): Promise<ReactElement>;
}

interface OpenExhibitProps {
  exhibit: GalleryEntry;
  element: ReactElement;
  onStep(by: number): void;
  onList(): void;
}

function OpenExhibit({ exhibit, element, onStep, onList }: OpenExhibitProps): ReactElement {
  const { t } = useApp();
  useWidget({
    layer: ALWAYS,
    bindings: [
      {
        keys: ["]", "["],
        shown: "[ ]",
        label: t("gallery.step"),
        run: (key) => onStep(key === "[" ? -1 : 1),
      },
      { keys: ["\\"], label: t("gallery.list"), run: onList },
    ],
  });
  useScript(exhibit.script, exhibit);
  return element;
}

interface GalleryProps {
  exhibits: readonly GalleryEntry[];
  /** Opens the first at once, instead of the list. */
  direct: boolean;
  quit(): void;
}

/** A list of screens. Each opens as the real thing, and can be played on from there. */
export function Gallery({ exhibits, direct, quit }: GalleryProps): ReactElement {
  const { content, settings, changeSettings, t } = useApp();
  const { rows } = useSize();
  const lookKey = useLookKey();
  const [place, setPlace] = useState({ index: 0, open: direct });
  const [shown, setShown] = useState<{ visit: number; exhibit: GalleryEntry; element: ReactElement }>();
  const [problem, setProblem] = useState("");

  useEffect(() => {
    const exhibit = exhibits[place.index];
    if (!exhibit || !place.open) return;
    const leave = (): void => setPlace({ ...place, open: false });
    let wanted = true;
    exhibit.open({ content, settings: { ...settings, ...exhibit.settings }, leave }).then(
      (element) => {
        if (wanted) setShown((last) => ({ visit: (last?.visit ?? 0) + 1, exhibit, element }));
        setProblem("");
      },
      // A pack can remove the content that an exhibit needs.
      (error: Error) => {
        setProblem(t("gallery.cannot-stage", { word: exhibit.id, message: error.message }));
        leave();
      },
    );
    return () => {
      wanted = false;
    };
  }, [exhibits, place, content, settings, t]);

  const step = (by: number): void =>
    setPlace({ index: (place.index + by + exhibits.length) % exhibits.length, open: true });
  const toList = (): void => setPlace({ ...place, open: false });
  if (shown && place.open) {
    return (
      <OpenExhibit
        key={shown.visit}
        exhibit={shown.exhibit}
        element={shown.element}
        onStep={step}
        onList={toList}
      />
    );
  }
  const items = exhibits.map(({ id }, index) => ({
    id,
    label: id,
    run() {
      setShown(undefined);
      setPlace({ index, open: true });
    },
  }));
  const language = cycle(t.installed, t.tag, 1);
  return (
    <Screen
      title={gold(t("gallery.title"))}
      status={dim(t("gallery.count", { count: exhibits.length }))}
      help={t("gallery.help")}
      keys={[
        { keys: ["l"], label: t("gallery.language"), run: () => changeSettings({ language }) },
        lookKey,
        { keys: ["q", "escape"], label: t("key.quit"), run: quit },
      ]}
    >
      <Panel grow>
        <Menu
          items={items}
          rows={rows - SCREEN_EDGES - 5}
          digits={false}
          initial={exhibits[place.index]?.id}
        />
        <Prose text={`\n${problem || t("gallery.hint")}`} colour={problem ? THEME.warn : THEME.dim} />
      </Panel>
    </Screen>
  );
}

import type { ReactElement } from "react";
import type { NightStage } from "../../engine/night/climb/content.js";
import type { MenuItem } from "../../text/menu-item.js";
import { dim } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";

interface GuideProps {
  stage: NightStage;
  /** The hero's level now, and on arriving with him. */
  level: number;
  guided: number;
  setOut(guided: boolean): Pick<MenuItem, "refusal" | "run">;
  onClose(): void;
}

/** Asks a hero who is below a stage's level whether to be led there. */
export function GuideDialog({ stage, level, guided, setOut, onClose }: GuideProps): ReactElement {
  const { content, t } = useApp();
  const { weapons, picks, cut } = content.nightRules.guide;
  return (
    <Dialog title={t.text(stage.name)} onClose={onClose}>
      <Prose text={t("night.guide.offer")} colour={THEME.dim} />
      <Prose text={t("night.guide.packs", { weapons, picks })} />
      <Line />
      <Menu
        items={[
          {
            id: "guided",
            label: t("night.guide.follow", { level: guided }),
            right: dim(t("night.guide.cut", { cut })),
            ...setOut(true),
          },
          { id: "alone", label: t("night.guide.alone", { level }), ...setOut(false) },
        ]}
      />
    </Dialog>
  );
}

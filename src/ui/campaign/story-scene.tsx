import type { ReactElement, ReactNode } from "react";
import type { StoryScene } from "../../engine/campaign/story/content.js";
import { conditionHolds } from "../../engine/campaign/terms.js";
import { entry } from "../../engine/entries.js";
import { SECOND } from "../../engine/time.js";
import { mix } from "../../terminal/colour.js";
import { dateLine } from "../../text/shop/status.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { useAnimation } from "../kit/animation.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { SceneCanvas } from "../scene/canvas.js";
import { paintBands, paintGround, paintStars } from "../scene/landscape.js";
import { paintWeather } from "../scene/particles.js";
import type { Scene } from "../scene/scene.js";
import { poseOf } from "../scene/sprites.js";
import { useCampaign } from "./context.js";

/** The most rows that a dialog takes in front of a scene, which leaves ten for the picture at 80×24. */
export const SCENE_DIALOG_ROWS = 12;

const SNOW = { glyph: ".", colour: THEME.ink, drift: -2, fall: 4 };
const FRAME_TICKS = SECOND / 2;

/** The picture moves for a few seconds after each turn, and then the screen is idle again. */
function Picture({ staged }: { staged: StoryScene }): ReactElement {
  const { campaign } = useCampaign();
  const { columns, rows } = useSize();
  const { tick } = useAnimation(5 * SECOND, { passThrough: true });
  const cast = campaign.campaignState.events.open?.cast;
  const pieces = staged.pieces.filter(({ when }) => conditionHolds(campaign, when, cast));
  const height = rows - SCREEN_EDGES;

  function paint(scene: Scene): void {
    const ground = Math.floor((height - SCENE_DIALOG_ROWS) / scene.scale) * 2 - 2;
    paintBands(scene, staged.sky, 0, ground);
    if (staged.stars) paintStars(scene, ground);
    paintGround(scene, {
      topAt: () => ground,
      top: staged.ground,
      fill: mix(staged.ground, THEME.paper, 0.88),
      glyph: "=",
    });
    for (const { prop, x, y, pose = "", flip } of pieces) {
      const sprite = poseOf(entry(campaign.content.props, prop).sprite, pose, tick() / FRAME_TICKS);
      scene.sprite(sprite, (scene.width >> 1) + x, ground - y, { centred: true, flip });
    }
    if (staged.snow) paintWeather(scene, SNOW, tick());
  }
  return <SceneCanvas columns={columns} rows={height} least={{ columns: 80, rows: 22 }} paint={paint} />;
}

interface StorySceneProps {
  scene: string;
  /** Changes with each turn. */
  turn: number;
  overlay: ReactNode;
}

export function StorySceneScreen({ scene, turn, overlay }: StorySceneProps): ReactElement {
  const context = useCampaign();
  return (
    <Screen title={dateLine(context)} help={context.t("campaign.scene.help")} overlay={overlay}>
      <Picture key={turn} staged={entry(context.campaign.content.scenes, scene)} />
    </Screen>
  );
}

import { nightGame } from "../../../src/engine/night/game.js";
import { Cells } from "../../../src/terminal/cells.js";
import { sceneryOf } from "../../../src/ui/night/scene/backdrop.js";
import { paintField } from "../../../src/ui/night/scene/field.js";
import { View } from "../../../src/ui/night/scene/view.js";
import { Scene } from "../../../src/ui/scene/scene.js";
import { Surface } from "../../../src/ui/scene/surface.js";

/** 400 ms. */
const NEEDED = 24;
const REMEMBERED = 400;
const RUSHES = ["charge", "leap", "dive"];

/** The 80-column ASCII scene without its colours: the least that any player is shown. */
function picture(content, { climb, kit }, field) {
  const cells = new Cells(80, 20);
  const view = new View(
    new Scene(new Surface(cells, { x: 0, y: 0, width: 80, height: 20 }), true),
    field.camera,
  );
  const stage = content.nightStages.find(({ id }) => id === climb.stage);
  paintField(view, content, sceneryOf(content, stage), field, { calm: true, bare: true, kit, puffs: [] });
  return cells.toString();
}

/** For how many of these ticks the thing that struck made a difference to the picture, counting up to NEEDED. */
function ticksShown(content, nights, { source, cause }) {
  let shown = 0;
  for (const night of nights.toReversed()) {
    const { field } = night;
    const it = [...field.foes, ...field.hazards].find(({ id }) => id === source);
    if (!it || shown === NEEDED) break;
    // Alone, since two things in one place hide each other and still warn of that place.
    const empty = { ...field, foes: [], hazards: [] };
    const drawn = (thing) =>
      picture(content, night, { ...empty, ["kind" in it ? "foes" : "hazards"]: [thing] });
    const isRush = RUSHES.includes(cause);
    if (isRush && it.mode === "rush") continue;
    if (isRush && it.mode !== "warn") break;
    // A rush must have been announced. It is not enough that the enemy was there.
    if (drawn(it) === (isRush ? drawn({ ...it, mode: "move" }) : picture(content, night, empty))) break;
    shown++;
  }
  return shown;
}

/** Follows a run. At a hit it plays the last moments again a tick at a time, and looks at each frame. */
export function referee(content, onHit) {
  let steps = [];
  let before = null;
  return (action, state, events) => {
    if (before?.night.phase !== "fight") steps = [];
    else steps = [...steps.slice(-REMEMBERED), { action, from: before }];
    before = state;
    const hit = events.find(({ type }) => type === "hit");
    if (!hit) return;
    const recent = steps.filter(
      ({ from, action: { type } }) =>
        type === "advance" && from.night.field.tick > state.night.field.tick - 240,
    );
    const nights = recent.flatMap(({ action: { ticks, ...controls }, from }) => {
      const frames = [];
      for (let at = 0, now = from; at < ticks; at++) {
        now = nightGame.reduce(content, now, { type: "advance", ticks: 1, ...(at === 0 && controls) }).state;
        if (now.night.phase === "fight") frames.push(now.night);
        if (now.night.phase !== "fight" || now.night.choice) break;
      }
      return frames;
    });
    onHit({ ...hit, fair: ticksShown(content, nights, hit) >= NEEDED });
  };
}

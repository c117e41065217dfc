import type { Content } from "../content/systems/index.js";
import { travelGame } from "../engine/travel/game.js";
import { type Exhibit, type Exhibits, playing } from "./exhibit.js";
import { TripScenario } from "./trip.js";

export const LADEN = {
  miles: 900,
  lives: 2,
  slots: 3,
  bag: ["shield", "best-invincibility", "fine-pass"],
  sneakers: "best-sneakers",
};

const newcomer = (content: Content): TripScenario =>
  new TripScenario(content, "test", travelGame.freshProgress(content));
const tutorial = (content: Content): TripScenario =>
  newcomer(content).send({ type: "depart", country: "korea" });

/** On the trip of one who has been everywhere. */
const abroad = (setUp: (trip: TripScenario) => TripScenario, script = ""): Exhibit =>
  playing((content) => setUp(new TripScenario(content)), script, {});

export const exhibits: Exhibits = {
  map: playing(newcomer, "", {}),
  "a new trip": abroad(
    (trip) => trip.send({ type: "depart", country: "usa" }, "continue", "map"),
    "end enter",
  ),
  briefing: playing(tutorial, "", {}),
  lesson: playing((content) => tutorial(content).send("continue").ticks(150), "1200ms", {}),
  paused: abroad((trip) => trip.start("orlando", LADEN), "p"),
  cleared: playing((content) => tutorial(content).send("continue").perfectly(), "", {}),
  failed: abroad((trip) => trip.start("osaka").blindly()),
  "time trial": abroad((trip) => trip.send({ type: "trial", stage: "tokyo" })),
  packing: abroad((trip) =>
    trip.send({ type: "visit", stage: "osaka" }, "pack", { type: "buy", good: "flask" }),
  ),
  medal: abroad((trip) => trip.send({ type: "trial", stage: "incheon" }, "continue").perfectly()),
  "world tour": abroad((trip) => trip.send({ type: "world-tour" }, "continue").blindly()),
  flight: abroad((trip) => trip.send({ type: "depart", country: "china" }), "4100ms"),
  shop: abroad((trip) => trip.shopBefore("orlando", LADEN), "down"),
  home: abroad((trip) => trip.start("new-york").perfectly().send("continue")),
  fridge: abroad((trip) => trip.start("beijing").perfectly().send("continue", "map"), "end up enter down"),
};

// What `simulate night` warns of. A rate raises an alarm when its 99.9% interval lies wholly outside its band.
import type { NightStage } from "../../engine/night/climb/content.js";
import { stepsOf } from "../../engine/night/climb/map.js";
import type { NightContent } from "../../engine/night/reduce.js";
import { SECOND } from "../../engine/time.js";
import { quantile, rate, Z } from "../statistics.js";
import type { Alarm, Conditions, Figure, Words } from "../study.js";
import { arenasOf, MINUTE, type Runs, timesOn, visitsTo } from "./notes.js";
import { outlookAlarms, planAlarms, traitAlarms, weaponAlarms } from "./sameness.js";

const STAGE_MINUTES = { min: 3, max: 10 };
const BOSS_SECONDS = { min: 45, max: 120 };
/** The share of runs in which a person's reactions should beat the first and the last boss. */
const BANDS = {
  fresh: [
    { at: 0, min: 0.4, max: 0.7 },
    { at: -1, min: 0, max: 0.05 },
  ],
  unlocked: [{ at: -1, min: 0.25, max: 1 }],
};
/** After the first stage: the least enemies in a shut arena on average, and the most of the time with none. */
const ARENA = { foes: 4, empty: 0.15 };
/** The least that the last stage should hold at its peak. */
const PEAK = 25;
const SAFE_SECONDS = 20;
const PARTY_SHARE = { min: 25, max: 45 };
const MOST_IDLE_SHARE = 0.1;

const share = (hits: number, trials: number): Required<Figure> => ({
  ...rate(hits, trials, Z[99.9]),
  unit: "share",
});

function lengthAlarms({ id, name }: NightStage, runs: Runs, t: Words): Alarm[] {
  const alarms: Alarm[] = [];
  const params = { name: t.text(name) };
  const minutes = timesOn(runs, id, "ticks", MINUTE);
  const value = quantile(minutes, 0.5);
  if (minutes.length > 0 && (value < STAGE_MINUTES.min || value > STAGE_MINUTES.max)) {
    const message = t("night.study.length", { ...params, ...STAGE_MINUTES });
    alarms.push({ code: "stage-length", subject: id, message, figure: { value } });
  }
  const odd = timesOn(runs, id, "bossTicks", SECOND).find(
    (it) => it < BOSS_SECONDS.min || it > BOSS_SECONDS.max,
  );
  if (odd !== undefined) {
    const message = t("night.study.boss-length", { ...params, ...BOSS_SECONDS });
    alarms.push({ code: "boss-length", subject: id, message, figure: { value: odd } });
  }
  return alarms;
}

function arenaAlarms({ id, name }: NightStage, runs: Runs, t: Words): Alarm[] {
  const arenas = arenasOf(runs, id);
  if (!arenas || (arenas.foes >= ARENA.foes && arenas.empty < ARENA.empty)) return [];
  const message = t("night.study.thin", { name: t.text(name), foes: ARENA.foes, empty: ARENA.empty * 100 });
  return [{ code: "thin-arena", subject: id, message, figure: { value: arenas.foes } }];
}

function peakAlarms({ id, name }: NightStage, runs: Runs, t: Words): Alarm[] {
  const value = arenasOf(runs, id)?.peak ?? 0;
  if (value >= PEAK || timesOn(runs, id, "ticks", 1).length === 0) return [];
  const message = t("night.study.no-swarm", { name: t.text(name), least: PEAK });
  return [{ code: "no-swarm", subject: id, message, figure: { value } }];
}

/** Raised when most full parties are on the wrong side of one end of the band. */
function partyAlarms({ id, name }: NightStage, runs: Runs, t: Words): Alarm[] {
  const shares = visitsTo(runs, id).flatMap(({ party }) => party ?? []);
  const outside = [
    shares.filter((it) => it * 100 < PARTY_SHARE.min),
    shares.filter((it) => it * 100 > PARTY_SHARE.max),
  ];
  if (!outside.some(({ length }) => length > 0 && share(length, shares.length).low > 0.5)) return [];
  const message = t("night.study.party", { name: t.text(name), ...PARTY_SHARE });
  return [
    { code: "party-share", subject: id, message, figure: { value: quantile(shares, 0.5), unit: "share" } },
  ];
}

function idleAlarms({ id, name }: NightStage, runs: Runs, t: Words): Alarm[] {
  const visits = visitsTo(runs, id).filter(({ shut, moved }) => shut > 0 && !moved);
  const figure = share(visits.filter(({ metBoss }) => metBoss).length, visits.length);
  if (visits.length === 0 || figure.low <= MOST_IDLE_SHARE) return [];
  return [
    { code: "idle-survives", subject: id, message: t("night.study.idle", { name: t.text(name) }), figure },
  ];
}

function bandAlarms(content: NightContent, runs: Runs, t: Words, unlocked: boolean): Alarm[] {
  return BANDS[unlocked ? "unlocked" : "fresh"].flatMap(({ at, min, max }): Alarm[] => {
    const step = stepsOf(content).at(at) ?? [];
    const figure = share(step.flatMap(({ id }) => timesOn(runs, id, "ticks", 1)).length, runs.length);
    const [stage] = step;
    if (!stage || !(figure.high < min || figure.low > max)) return [];
    const message = t("night.study.boss-rate", { name: t.text(stage.name), min: min * 100, max: max * 100 });
    return [{ code: "boss-rate", subject: stage.id, message, figure }];
  });
}

/** Raised when anyone on a first climb dies in its first moments. */
function openingAlarms(runs: Runs, t: Words): Alarm[] {
  const early = runs.filter(({ won, notes }) => !won && notes.ticks < SAFE_SECONDS * SECOND).length;
  const message = t("night.study.early-death", { seconds: SAFE_SECONDS });
  return early > 0 ? [{ code: "early-death", message, figure: share(early, runs.length) }] : [];
}

export function alarmsOf(
  content: NightContent,
  runs: Runs,
  t: Words,
  { bot, unlocked }: Conditions,
): Alarm[] {
  const stages = stepsOf(content).flat();
  if (bot === "random") return [];
  if (bot === "walker") return openingAlarms(runs, t);
  if (bot === "idle" || bot === "late-idle") return stages.flatMap((stage) => idleAlarms(stage, runs, t));
  const later = stepsOf(content).slice(1).flat();
  return [
    ...(bot === "greedy" ? bandAlarms(content, runs, t, unlocked) : []),
    ...(bot === "greedy" && !unlocked
      ? [...planAlarms(content, runs, t), ...traitAlarms(content, runs, t)]
      : []),
    ...outlookAlarms(runs, t),
    ...(stepsOf(content).at(-1) ?? []).flatMap((stage) => peakAlarms(stage, runs, t)),
    ...stages.flatMap((stage) => lengthAlarms(stage, runs, t)),
    ...later.flatMap((stage) => arenaAlarms(stage, runs, t)),
    ...stages.flatMap((stage) => partyAlarms(stage, runs, t)),
    ...weaponAlarms(content, runs, t),
  ];
}

// The one line of words that a fight shows at a time.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import type { Field, Foe } from "../../engine/night/fight/field.js";
import { bossIn, eliteOf } from "../../engine/night/fight/fight.js";
import { columnAt, landOf, TILES_A_SCREEN } from "../../engine/night/fight/land.js";
import type { NightEvent } from "../../engine/night/reduce.js";
import { sum } from "../../engine/numbers.js";
import { SECOND } from "../../engine/time.js";
import { characterName } from "../recruits/describe.js";
import { SOUL } from "../recruits/hunt.js";
import { partyRemark, partyTip, type Saying } from "../recruits/remarks.js";
import { THEME } from "../theme.js";
import { lureGifts } from "./roads.js";

export interface Remark {
  text: string;
  colour: number;
}

/** A remark that stays this many seconds explains something, and is given `READING` ticks undisturbed. */
const EXPLAINS = 3;
const READING = 2 * SECOND;

function hasThornsAhead(content: Content, { route, hero, lesson, ambush }: Field): boolean {
  if (lesson || ambush) return false;
  const land = landOf(content, route);
  const here = columnAt(land, hero.x);
  return land.mark.slice(here, here + TILES_A_SCREEN / 2).includes("^");
}

/** Follows one segment's events. */
export class Remarks {
  private latest: (Remark & { until: number }) | undefined;
  private wasTeaching = false;
  private hasTired = false;
  /** The tick until which a passing remark may not take the line from an explanation. */
  private readBy = 0;

  /** `known` are the enemies, elites and tips that need no introduction. It grows as more are introduced. */
  constructor(
    private readonly content: Content,
    private readonly t: Translator,
    private readonly known: Set<string>,
    /** The player has yet to be told of the oil, which is early in a first climb. */
    private readonly isNewcomer = false,
  ) {}

  current({ tick, lesson, pickups }: Field): Remark | undefined {
    const { t, latest } = this;
    if (latest && tick < latest.until) return latest;
    if (lesson) return { text: t(`night.lesson.${lesson.step}`), colour: THEME.gold };
    const hasOffering = pickups.some(({ kind }) => kind === "offering");
    return hasOffering ? { text: t("night.say.offering"), colour: THEME.gold } : undefined;
  }

  /** True only the first time that it is asked. */
  private isNew(key: string): boolean {
    return this.known.size < this.known.add(key).size;
  }

  /** With the seconds for which it stays. */
  private remarkOn(event: NightEvent, { tick, ambush, lesson }: Field): Saying | undefined {
    const { content, t } = this;
    const nameOf = (id: string): string => characterName(content, t, id);
    switch (event.type) {
      case "quarry":
        // Its condition waits until its soul is there to be tied.
        return this.isNewcomer && event.step === "marked" && !lesson
          ? [t("night.say.quarry", { name: nameOf(event.character) }), SOUL, 3]
          : undefined;
      case "ambush":
        if (this.wasTeaching) return [t("night.lesson.over"), THEME.warn, 4];
        return event.over ? [t("night.say.open"), THEME.good, 2] : [t("night.say.shut"), THEME.warn, 1];
      case "lesson":
        return event.passed
          ? [t("night.lesson.passed"), THEME.good, 0.6]
          : [t("night.lesson.missed"), THEME.warn, 0.9];
      case "boss-phase": {
        // At a first meeting the boss's rule comes before its greeting.
        if (event.phase === 0 && !this.known.has(event.boss)) return undefined;
        const line = entry(content.bosses, event.boss).phases[event.phase]?.line ?? {};
        return [`${nameOf(event.boss)}: “${t.text(line)}”`, THEME.warn, 3];
      }
      case "boss-dazed":
        return [t("night.say.dazed", { name: nameOf(event.boss) }), THEME.good, 2];
      case "boss-floored": {
        const seconds = Math.ceil((content.nightRules.boss.shortest - tick) / SECOND);
        return [t("night.say.floored", { wisps: event.wisps, seconds }), THEME.gold, 2.5];
      }
      case "lure": {
        const { lure } = entry(content.nightStages, event.stage);
        if (lure?.heat && this.isNewcomer) return undefined;
        const params = lure && { name: t.text(lure.name), gives: lureGifts(t, lure) };
        if (params && event.taken) return [t("night.say.lure", params), THEME.good, 1.2];
        return params && this.isNew(`lure ${event.stage}`)
          ? [t("night.say.lure.first", params), THEME.good, 4]
          : undefined;
      }
      case "lantern":
        if (event.whole)
          return [
            t(this.isNewcomer ? "night.say.string.first" : "night.say.string", content.nightRules.paths),
            THEME.good,
            1,
          ];
        return this.isNew(event.type) ? [t("night.say.lanterns"), THEME.good, 3] : undefined;
      case "loitered":
        return this.isNew(event.type) ? [t("night.say.loitered"), THEME.warn, 3] : undefined;
      case "mountain-woke":
        return [t("night.say.woke"), THEME.warn, 3];
      case "purse-drunk":
        return this.isNew(event.type) ? [t("night.say.drinks"), THEME.warn, 3] : undefined;
      case "time-spared":
        return [t("night.say.spared", event), THEME.good, 2.5];
      case "oil-hot":
        if (this.known.has("boiled")) return undefined;
        return [t("idea.oil"), THEME.gold, 5];
      case "boiled":
        this.known.add("boiled");
        // It takes the line at once from the advice to do it.
        this.readBy = 0;
        return [t("night.say.boiled", content.nightRules.boil), THEME.gold, 1.5];
      case "decree-broken":
        return [t("night.say.broken"), THEME.warn, 2];
      case "supply-gained":
        if (ambush) return undefined;
        return [
          t("night.say.found", { name: t.text(entry(content.supplies, event.supply).name) }),
          THEME.good,
          1,
        ];
      default:
        return undefined;
    }
  }

  /** How to deal with a foe, the first time that it or its twist is seen. */
  private introduction(foe: Foe): string | undefined {
    const { content, t } = this;
    const creature = findEntry(content.enemies, foe.kind) ?? entry(content.bosses, foe.kind);
    const elite = eliteOf(content, foe);
    const key = elite ? `elite ${elite.id}` : foe.kind;
    if (!this.isNew(key)) return undefined;
    const name = t.text(creature.name);
    if (elite) return t("night.say.elite", { twist: t.text(elite.name), name, tip: t.text(elite.tip) });
    return foe.phase < 0 ? `${name}: ${t.text(creature.tip)}` : t.text(creature.tip);
  }

  tell(text: string, { tick }: Field): void {
    this.latest = { text, colour: THEME.dim, until: tick + SECOND };
  }

  follow(events: readonly NightEvent[], field: Field): void {
    const { content, t } = this;
    const say = (text: string, colour: number, seconds: number): void => {
      if (seconds < EXPLAINS && field.tick < this.readBy) return;
      this.latest = { text, colour, until: field.tick + seconds * SECOND };
      if (seconds >= EXPLAINS) this.readBy = field.tick + READING;
    };
    for (const event of events) {
      // The roll has a dialog of its own, after which what was said of its chance is stale.
      if (event.type === "capture") this.latest = undefined;
      const remark = this.remarkOn(event, field) ?? partyRemark(content, t, event, field);
      if (remark) say(...remark);
    }
    this.wasTeaching = field.lesson !== null;
    // It takes the line from any other advice, since there is little time to read it.
    if (this.isNewcomer && hasThornsAhead(content, field) && this.isNew("thorns"))
      say(t("night.say.thorns"), THEME.warn, EXPLAINS);
    if (this.current(field)) return;
    const boss = bossIn(field);
    const rule = boss && this.introduction(boss);
    if (rule) {
      say(rule, THEME.ink, 4);
      return;
    }
    if (
      sum(field.foes, ({ fry }) => Number(fry)) >= content.nightRules.trample.refund &&
      this.isNew("trample")
    ) {
      say(t("night.say.trample", content.nightRules.trample), THEME.gold, 4);
      return;
    }
    if (field.ambush?.waking && this.isNew("patience")) {
      say(t("night.say.patience"), THEME.gold, 4);
      return;
    }
    const tip = partyTip(t, field, this.known);
    if (tip) {
      say(...tip);
      return;
    }
    if (boss && !this.hasTired && field.tick > content.nightRules.boss.tires) {
      this.hasTired = true;
      say(t("night.say.desperate", { name: characterName(content, t, boss.kind) }), THEME.warn, 3);
      return;
    }
    for (const foe of field.foes) {
      const text = this.introduction(foe);
      if (text === undefined) continue;
      say(text, THEME.ink, 4);
      return;
    }
  }
}

import type { Content } from "../../../content/systems/index.js";
import type { Translator } from "../../../content/translator.js";
import { entry, findEntry } from "../../../engine/entries.js";
import type { Field } from "../../../engine/night/fight/field.js";
import type { NightEvent } from "../../../engine/night/reduce.js";
import { SECOND } from "../../../engine/time.js";
import { characterName } from "../../../text/recruits/describe.js";
import { THEME } from "../../../text/theme.js";
import { PUFF_TICKS, type Puff } from "./field.js";

interface Remark {
  text: string;
  colour: number;
  until: number;
}

/** What one segment's events leave on the screen for a moment: puffs, and a line across the sky. */
export class Commentary {
  puffs: Puff[] = [];
  private remark: Remark | undefined;

  /** `met` are the enemies that need no introduction. It grows as more are introduced. */
  constructor(
    private readonly content: Content,
    private readonly t: Translator,
    private readonly met: Set<string>,
  ) {}

  say(text: string, colour: number, now: number, seconds = 2): void {
    this.remark = { text, colour, until: now + seconds * SECOND };
  }

  current(now: number): Remark | undefined {
    return this.remark && now < this.remark.until ? this.remark : undefined;
  }

  hear(events: readonly NightEvent[], { tick, foes }: Field): void {
    const { content, t } = this;
    if (this.puffs.length > 0) this.puffs = this.puffs.filter((puff) => tick - puff.tick < PUFF_TICKS);
    for (const event of events) {
      if (event.type === "character-defeated")
        this.puffs.push({ kind: event.character, x: event.x, y: event.y, tick });
      else if (event.type === "ambush")
        this.say(
          t(event.over ? "night.say.open" : "night.say.shut"),
          event.over ? THEME.good : THEME.warn,
          tick,
        );
      else if (event.type === "boss-phase") {
        const { name, phases } = entry(content.bosses, event.boss);
        this.say(`${t.text(name)}: “${t.text(phases[event.phase]?.line ?? {})}”`, THEME.bad, tick, 3);
      } else if (event.type === "ally-down")
        this.say(t("night.say.down", { name: characterName(content, t, event.ally) }), THEME.bad, tick);
      else if (event.type === "supply-gained")
        this.say(
          t("night.say.found", { name: t.text(entry(content.supplies, event.supply).name) }),
          THEME.good,
          tick,
        );
    }
    const stranger = this.current(tick)
      ? undefined
      : foes.find(({ kind, phase }) => phase < 0 && !this.met.has(kind));
    const enemy = stranger && findEntry(content.enemies, stranger.kind);
    if (!enemy) return;
    this.met.add(enemy.id);
    this.say(`${t.text(enemy.name)}: ${t.text(enemy.tip)}`, THEME.ink, tick, 5);
  }
}

import { describe, expect, test } from "vitest";
import { entry } from "../../../src/engine/entries.js";
import { moveOf } from "../../../src/engine/night/fight/party/commands.js";
import { MASTERIES, OPENINGS } from "../../../src/engine/night/fight/party/content.js";
import { dealtBy, shareOfHero } from "../../../src/engine/night/fight/party/strength.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { newPickup } from "../../../src/engine/night/fight/spoils.js";
import { content } from "../../support/content.js";
import { Game, STAGES, unarmed } from "./support.js";

const HP = 100_000;
/** Nobody strikes unless commanded, so that whatever happens is the move's doing. */
const idle = { ...unarmed, recruitable: content.recruitable.map((it) => ({ ...it, actions: [] })) };
const STILL = { timer: 999, hp: HP, fullHp: HP };

function missile({ field }, pixels, changes = {}) {
  const at = {
    x: field.hero.x + pixels * PX,
    y: field.hero.y + 2 * PX,
    w: 2 * PX,
    h: 2 * PX,
    vx: -20,
    vy: 0,
  };
  const made = {
    id: field.nextId++,
    owner: field.foes[0]?.id ?? 0,
    by: "jangseung",
    cause: "shoot",
    look: "orb",
  };
  field.hazards.push({ ...at, ...made, fall: 0, warn: 0, shown: 30, life: 600, bounces: 0, ...changes });
}

const fightWith = (rules, ...party) =>
  new Game({ rules })
    .bring(...party)
    .enter()
    .wait(1);

/** One of everything that a move can touch: the member, a wounded friend, three foes, a missile and a wisp. */
function staged(id) {
  return fightWith(idle, id, id === "imp" ? "reaper" : "imp")
    .meet("jangseung", 12, { ...STILL, mode: "warn" })
    .meet("jangseung", 18, { ...STILL, hp: HP / 4 })
    .meet("jangseung", 26, { ...STILL, elite: content.elites[0].id })
    .arrange((fight) => {
      const { field } = fight;
      missile(fight, 19, { y: field.hero.y + 14 * PX });
      field.pickups.push(newPickup("wisp", field.hero.x + 50 * PX, field.hero.y, 10));
      field.hero.dashIn = 70;
      field.ready.bones = 999;
      field.allies[1].readyIn = 900;
    });
}

const foes = ({ field }) => field.foes;
const gap = (game, at) => (foes(game)[at].x - game.field.hero.x) / PX;
const dealt = ({ night }) => night.climb.dealt[":moves"] ?? 0;
const hasMissile = ({ field }) => field.hazards.some(({ life }) => life > 0);

/** What shows, a tick after the command, that each effect took place. */
const SIGNS = {
  strike: (game, weapon) => game.field.shots.some((shot) => shot.weapon === weapon),
  smite: (game) => foes(game).at(-1).hp < HP,
  counter: (game) => foes(game)[0].hp < HP,
  reflect: (game) => !hasMissile(game) && foes(game)[0].hp < HP,
  burn: (game) => foes(game)[0].burning > 0,
  chill: (game, percent) => foes(game)[0].chill === percent,
  hex: (game) => foes(game)[0].hexed > 0,
  stun: (game) => foes(game)[0].mode === "dazed",
  push: (game, pixels) => gap(game, 0) >= 12 + pixels,
  gather: (game) => gap(game, 0) > 24,
  execute: (game) => foes(game).length === 2,
  devour: (game) => foes(game).length === 1 && foes(game)[0].elite !== "",
  strip: (game) => foes(game)[2].elite === "" && foes(game)[2].hp <= HP / 2,
  clear: (game) => !hasMissile(game),
  hush: (game) => foes(game)[0].mode === "move",
  ward: ({ field }) => field.hero.guard > 0,
  lift: ({ field }) => field.hero.airborne > 0,
  dash: ({ field }) => field.hero.dashIn === 0,
  reload: ({ field }) => field.ready.bones !== 999,
  rally: ({ field }, ticks) => field.allies[1].readyIn <= 900 - ticks,
  heal: ({ field }) => field.allies[1].hp > 10,
  fetch: ({ night }, percent) => night.climb.purse >= 10 + percent / 10,
  rob: ({ field, night }) => field.pickups.length > 1 || night.climb.purse > 15,
};

describe("signature moves", () => {
  test("each recruit has its own", () => {
    expect(new Set(content.recruitable.map(({ signature }) => signature)).size).toBe(
      content.recruitable.length,
    );
  });

  test.each(content.recruitable)("$id makes $signature on command, and not before", ({ id, signature }) => {
    const start = staged(id);
    const { state } = start;
    const tickWith = (controls) => Object.assign(new Game({ rules: idle }), { state }).wait(1, controls);
    const [waited, commanded] = [tickWith({}), tickWith({ command: 1 })];
    for (const [term, argument] of entry(content.signatures, signature).effects.flatMap(Object.entries)) {
      expect([SIGNS[term](waited, argument), SIGNS[term](commanded, argument)], term).toEqual([false, true]);
      if (term === "strike") expect(dealt(commanded.wait(90))).toBeGreaterThan(0);
    }
  });

  test("a move waits for its cooldown, and 0 orders the first who is ready", () => {
    const game = fightWith(idle, "toad", "imp").meet("jangseung", 40, { ...STILL, timer: 9999 });
    const ordered = () => game.heard("commanded").map(({ ally }) => ally);
    for (const command of [0, 1, 0, 0, 3]) game.wait(1, { command });
    expect(ordered()).toEqual(["toad", "imp"]);
    game.wait(entry(content.signatures, "new-house").every).wait(1, { command: 1 });
    expect(ordered()).toEqual(["toad", "imp", "toad"]);
  });

  test("a counter does nothing to a foe that is not attacking, and nothing stuns a boss", () => {
    expect(dealt(fightWith(idle, "wood-fish").meet("jangseung", 12, STILL).wait(1, { command: 1 }))).toBe(0);
    const game = fightWith(idle, "egg-ghost").meet("imugi", 20, STILL).wait(1, { command: 1 });
    expect(foes(game)[0].mode).toBe("move");
  });

  test("each answer adds to the move, and what it has already grows", () => {
    const { talks } = entry(content.recruitStories, "toad");
    const game = new Game({ rules: idle }).bring("toad");
    game.roster.recruits[0].answers = [0, 1];
    const { masteries } = game.enter().field.allies[0];
    expect(masteries).toEqual([talks[0].choices[0].teaches, talks[1].choices[1].teaches]);
    const { id, effects, mastery } = entry(content.signatures, "new-house");
    expect(moveOf(content, { signature: id, masteries: ["guard", "haste", "guard"] }).effects).toEqual([
      { ward: effects[0].ward + 2 * mastery.guard[0].ward },
      ...mastery.haste,
    ]);
  });

  test.each(MASTERIES)("what %s adds is each move's own, and takes effect", (lesson) => {
    const added = content.signatures.map(({ mastery }) => JSON.stringify(mastery[lesson]));
    expect(new Set(added).size).toBe(added.length);
    for (const { id, signature } of content.recruitable) {
      const { state } = staged(id);
      const played = (masteries) => {
        const game = Object.assign(new Game({ rules: idle }), { state });
        game.arrange(({ field }) => Object.assign(field.allies[0], { masteries }));
        const { allies, ...field } = game.wait(1, { command: 1 }).field;
        return [field, allies.map(({ hp, readyIn }) => [hp, readyIn]), game.night.climb.purse];
      };
      expect.soft(played([lesson]), signature).not.toEqual(played([]));
    }
  });

  test("an attack with nothing in reach is held, and costs no wait", () => {
    const game = fightWith(idle, "maiden").wait(1, { command: 1 });
    expect([game.heard("move-held").length, game.field.allies[0].readyIn]).toEqual([1, 0]);
  });

  test("a dash does not cut a ward short", () => {
    expect(fightWith(idle, "toad").wait(1, { command: 1, dash: true }).field.hero.guard).toBeGreaterThan(90);
  });
});

describe("timing", () => {
  const CAUSES = {
    "wind-up": (game) => game.meet("jangseung", 16, { ...STILL, mode: "warn" }),
    crowd: (game) => [16, 18, 20].reduce((it, pixels) => it.meet("jangseung", pixels, STILL), game),
    missile: (game) => game.arrange((fight) => missile(fight, 19, { y: fight.field.hero.y + 14 * PX })),
    close: (game) => game.meet("jangseung", 9, STILL),
  };
  const PARTY = { "wind-up": "haetae", crowd: "maiden", missile: "turtle", close: "imp" };

  test.each(OPENINGS)("%s opens its own moves and no others", (opening) => {
    const isOpen = (id) => CAUSES[opening](fightWith(idle, id)).wait(4).field.allies[0].open > 0;
    expect(OPENINGS.filter((it) => isOpen(PARTY[it]))).toEqual([opening]);
  });

  test("a move in an opening hits over three times as hard, comes back sooner, and adds to the bond", () => {
    const [early, timed] = [0, 4].map((ticks) => {
      const game = CAUSES.crowd(fightWith(idle, "maiden"));
      return (ticks ? game.wait(ticks) : game).wait(1, { command: 1 });
    });
    expect(dealt(timed) / dealt(early)).toBeGreaterThan(3);
    expect(timed.field.allies[0].readyIn / early.field.allies[0].readyIn).toBeLessThan(0.8);
    expect([early, timed].map(({ roster }) => roster.recruits[0].bond)).toEqual([0, 1]);
  });

  test("0 prefers whoever has an opening, and those who follow at once make a chain", () => {
    const links = (pause) => {
      const game = CAUSES.crowd(fightWith(idle, "toad", "maiden", "crow")).wait(4);
      for (const command of [0, 0, 3]) game.wait(pause, { command });
      return game.heard("commanded").map(({ ally, link }) => `${ally} ${link}`);
    };
    expect(links(30)).toEqual(["maiden 1", "toad 2", "crow 3"]);
    expect(links(100)).toEqual(["maiden 1", "toad 0", "crow 0"]);
  });

  test("the festival's well-timed moves are bigger", () => {
    const power = (friend) =>
      CAUSES["wind-up"](fightWith(idle, "wood-fish", friend))
        .wait(4)
        .wait(1, { command: 1 })
        .heard("commanded")[0].power;
    expect(power("moon-rabbit")).toBeGreaterThan(power("toad"));
  });
});

describe("roles", () => {
  const placeOf = ({ field }) => ({
    x: (field.allies[0].x - field.hero.x) / PX,
    y: (field.allies[0].y - field.hero.y) / PX,
  });
  const facing = (id, rules = idle) => fightWith(rules, id).meet("jangseung", 30, STILL).wait(90);

  test("a guard stands between the hero and the foe, and stops what it throws", () => {
    const shotAt = (id) =>
      facing(id)
        .arrange((fight) => missile(fight, 20))
        .wait(90).night.phase;
    expect(placeOf(facing("toad")).x).toBeCloseTo(10, 0);
    expect([shotAt("toad"), shotAt("maiden")]).toEqual(["fight", "dead"]);
  });

  test("a striker runs at the foe", () => expect(placeOf(facing("imp")).x).toBeGreaterThan(20));

  test("a hexer floats behind, and the hero deals more to what it has hit", () => {
    const game = facing("maiden", unarmed);
    expect([placeOf(game).x < 0, placeOf(game).y > 10, foes(game)[0].hexed > 0]).toEqual([true, true, true]);
    const lost = (hexed) =>
      HP -
      foes(
        new Game()
          .enter()
          .meet("jangseung", 12, { ...STILL, hexed })
          .wait(20),
      )[0].hp;
    expect(lost(99)).toBeGreaterThan(lost(0));
  });

  test("a gatherer fetches what is out of the hero's reach", () => {
    const purse = (id) =>
      facing(id)
        .arrange(({ field }) =>
          field.pickups.push(newPickup("wisp", field.hero.x + 45 * PX, field.hero.y, 5)),
        )
        .wait(120).night.climb.purse;
    expect([purse("crow") >= 5, purse("toad")]).toEqual([true, 0]);
  });
});

describe("strength", () => {
  const blow = (changes, ...party) =>
    new Game(changes)
      .bring(...party)
      .enter()
      .meet("jangseung", 40, STILL)
      .wait(1, { command: 1 });
  const smite = (changes, ...party) => dealt(blow(changes, "mountain-lord", ...party));

  test("follows the hero's build", () => {
    expect(smite({ cards: { talismans: 4, thunder: 4, salt: 4, gong: 4 } })).toBeGreaterThan(2 * smite({}));
  });

  test.each([{}, { talismans: 4, thunder: 4, salt: 4, gong: 4 }])(
    "is its share of what the hero really deals, with %o",
    (cards) => {
      const game = new Game({ cards }).bring("imp", "toad", "crow").enter();
      const { night, field } = game
        .meet("jangseung", 20, { ...STILL, timer: 9999, hp: 1e8, fullHp: 1e8 })
        .wait(600)
        .wait(600);
      const { hero, party } = dealtBy(night.climb);
      const promised = field.allies.reduce((total, ally) => total + shareOfHero(content, night.kit, ally), 0);
      expect(Math.abs((100 * party) / hero / promised - 1)).toBeLessThan(0.3);
    },
  );

  test("kindred add their perk once for each other", () => {
    const perks = (...party) => fightWith(idle, ...party).field.allies[0].perks.damage;
    expect([
      perks("fox-kit", "toad"),
      perks("fox-kit", "gumiho"),
      perks("fox-kit", "gumiho", "changgwi"),
    ]).toEqual([0, 18, 36]);
  });

  test("the hearth's blows burn, the water's chill, and the departed finish the weak", () => {
    const struck = (id, friend, hp = HP) => {
      const rules = {
        ...idle,
        recruitable: idle.recruitable.map((it) => (it.id === id ? entry(content.recruitable, id) : it)),
      };
      return foes(
        fightWith(rules, id, friend)
          .meet("jangseung", 14, { ...STILL, hp })
          .wait(60),
      )[0];
    };
    expect([struck("haetae", "imp").burning, struck("haetae", "crow").burning > 0]).toEqual([0, true]);
    expect([struck("toad", "imp").chilled, struck("toad", "turtle").chilled > 0]).toEqual([0, true]);
    expect([struck("gangsi", "imp", HP / 10)?.kind, struck("gangsi", "maiden", HP / 10)]).toEqual([
      "jangseung",
      undefined,
    ]);
  });

  test("a recruit is stronger on its home stage", () => {
    const on = (stage) =>
      new Game({ cleared: [STAGES[0]] }).bring("imugi").enter(stage).field.allies[0].perks;
    expect([on("shrine-pass").damage, on("misty-mere").damage]).toEqual([0, 25]);
  });

  test("the dokkaebi's moves come back sooner", () => {
    const wait = (friend) =>
      fightWith(idle, "egg-ghost", friend).meet("jangseung", 20, STILL).wait(1, { command: 1 }).field
        .allies[0].readyIn;
    expect(wait("broom")).toBeLessThan(0.85 * wait("toad"));
  });
});

test("the command key leaves a move that throws the hero to that member's own number", () => {
  const sent = (command) =>
    new Game()
      .bring("crow", "imp")
      .enter()
      .meet("straw-dummy", 9, { hp: 1e6 })
      .wait(1, { command })
      .heard("commanded")
      .map(({ ally }) => ally);
  expect([sent(0), sent(1)]).toEqual([["imp"], ["crow"]]);
});

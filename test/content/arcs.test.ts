// The eight neighbours, and the last night that they decide.
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../src/engine/campaign/story/script.js";
import { conditionHolds } from "../../src/engine/campaign/terms.js";
import { content } from "../support/content.js";
import { type Answers, closeYear, epilogues, storyYear } from "../support/story-year.js";

/** What each of them asked for, and the scene that closes their arc. */
const ARCS: Record<string, { close: string; answers: Answers }> = {
  ma: {
    close: "ma-closes-the-book",
    answers: { "ma-seven-hundred-won": 1, "ma-on-the-stairs": 3, "ma-thirty-one-seals": [2, 4] },
  },
  ok: {
    close: "ok-last-order",
    answers: { "ok-twelve-birds": 3, "ok-in-a-hurry": 1, "ok-at-the-door": [2, 2, 2] },
  },
  tak: {
    close: "tak-final-report",
    answers: { "tak-missing-thursday": 3, "tak-forty-centimetres": 1, "tak-her-own-error": 3 },
  },
  bong: {
    close: "bong-one-more-fare",
    answers: { "bong-is-fine": [2, 2], "bong-long-sentence": 2, "bong-three-minutes": 1 },
  },
  pyo: {
    close: "pyo-fifteenth-chat",
    answers: { "pyo-wants-to-know": 2, "pyo-at-the-bus-stop": 1, "pyo-is-talked-about": 2 },
  },
  danbi: {
    close: "danbi-clears-the-table",
    answers: { "danbi-volunteers": 2, "danbi-three-brothers": 3, "danbi-application": 1 },
  },
  noh: {
    close: "noh-school-report",
    answers: { "noh-gives-a-scroll": 1, "noh-bad-chapter": 2, "noh-old-pupil": 3 },
  },
  yun: { close: "yun-off-duty", answers: { "yun-wake-me": 1, "yun-first-bite": 2, "yun-resigns": 3 } },
};
const EVERYONE = Object.keys(ARCS);

/** A year with the seat, the dish and the company, in which only these were listened to. */
function yearWith(friends: string[]) {
  const table = storyYear(Object.assign({ "eating-alone": 2 }, ...friends.map((who) => ARCS[who].answers)));
  const ending = closeYear(table, true);
  const { seen, keepsakes } = table.campaignState.events;
  const scene = content.scenes.find(({ id }) => id === "last-night");
  return {
    ending,
    closed: EVERYONE.filter((who) => ARCS[who].close in seen),
    givers: new Set(keepsakes.map((kept) => content.keepsakes.find(({ id }) => id === kept).face)),
    guests: new Set(
      scene.pieces
        .filter(({ prop, when }) => prop in ARCS && conditionHolds(table.shop, when))
        .map(({ prop }) => prop),
    ),
    epilogues: epilogues(table),
  };
}

describe("every arc comes to a close, and only its friends give a keepsake and come to dinner", () => {
  test.each([
    [EVERYONE, "the-mountains-table", "all-eight"],
    [EVERYONE.slice(2), "the-mountains-table", "danbi-geologist"],
    [EVERYONE.slice(0, 5), "last-light", "table-unlifted"],
    [[], "last-light", "table-unlifted"],
  ])("%j: %s", (friends, ending, epilogue) => {
    expect(yearWith(friends)).toEqual({
      ending,
      closed: EVERYONE,
      givers: new Set(friends),
      guests: new Set(friends),
      epilogues: expect.arrayContaining([epilogue]),
    });
  });
});

test("no rule of thumb finds the best answers: neither their place nor their price", () => {
  const scenes = EVERYONE.flatMap((who) =>
    Object.keys(ARCS[who].answers).flatMap((id) =>
      resultsOf(content.events.find((event) => event.id === id)).flatMap(({ result: { choices = [] } }) => {
        const effects = choices.map((choice) => Object.assign({}, ...(choice.effects ?? [])));
        const isBest = effects.map(({ add }) => add?.[`trust-${who}`] === 2);
        const prices = effects.map(
          ({ hours = 0, takings = 0, fatigue = 0, stock = 0, regulars = 0 }) =>
            fatigue - 8 * hours - takings - stock - 10 * regulars,
        );
        return isBest.includes(true) ? [{ isBest, dearest: prices.indexOf(Math.max(...prices)) }] : [];
      }),
    ),
  );
  const share = (pick) => scenes.filter((scene) => scene.isBest.at(pick(scene))).length / scenes.length;
  for (const pick of [() => 0, () => 1, () => -1, ({ dearest }) => dearest])
    expect(share(pick)).toBeLessThan(0.65);
});

test("an event that can come three times in a year has more than one of each text", () => {
  const isBrief = ({ when }) => when?.season || when?.dayOfYear;
  const returns = ({ kind, once, cooldown }) =>
    !once && !["chain", "crisis"].includes(kind) && 2 * cooldown < 365;
  // A text that chooses by the rival is another text for each of them.
  const varies = (text) => Array.isArray(text) || text.en.includes("{rival, select");
  const worn = content.events
    .filter((event) => returns(event) && !isBrief(event))
    .filter((event) => resultsOf(event).some(({ result: { text } }) => text && !varies(text)));
  expect(worn.map(({ id }) => id)).toEqual([]);
});

test("a rival's farewell and welcome are written for each owner", () => {
  for (const id of ["rival-closing-sale", "rival-rice-cakes"]) {
    const event = content.events.find((it) => it.id === id);
    const written = JSON.stringify(event);
    expect(event.face).toBe("rival");
    expect(content.rivals.map((rival) => rival.id).filter((it) => !written.includes(`${it} {`))).toEqual([]);
  }
});

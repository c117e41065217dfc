// How often a year repeats itself, and whether its best finale can be had without trying.
import { playRun } from "../../src/bots/bot.js";
import { bots } from "../../src/bots/campaign/index.js";
import { readCompiled } from "../../src/content/built-in.js";
import { createTranslator } from "../../src/content/translator.js";
import { campaign } from "../../src/engine/campaign/index.js";
import { turnOf } from "../../src/engine/campaign/story/conversation.js";
import { Wording } from "../../src/text/campaign/wording.js";
import { median, report } from "./measure.js";

const { content } = readCompiled();
const { YEARS = "100", BOT = "first-option", SEED = "story" } = process.env;
const t = createTranslator(content.messages, "en");

/** A name or a sum that differs does not make a text new, so only what a `select` or a `plural` chooses is kept. */
class Nameless extends Wording {
  name = () => "";
  person = () => "";
}

function textsIn(words, event) {
  if (!["story", "turn", "chose"].includes(event.type)) return [];
  const { turn } = turnOf(words, event);
  const choice = turn.choices?.[event.choice];
  const results = choice ? [choice, event.roll?.success ? choice.success : choice.failure] : [turn];
  return [event.told].flat().flatMap((told, index) => {
    const text = words.story(results[index]?.text, event.cast, told).replace(/[\d,]+/g, "");
    return text ? `${event.event}: ${text}` : [];
  });
}

const years = Array.from({ length: Number(YEARS) }, (_, year) => {
  const read = new Map();
  const { state } = playRun(campaign, content, bots[BOT], `${SEED}-${year}`, {
    onStep(_action, { shop }, events) {
      const words = new Nameless(t, content, shop.character);
      for (const text of events.flatMap((event) => textsIn(words, event)))
        read.set(text, (read.get(text) ?? 0) + 1);
    },
  });
  return { ...state.events, read };
});

const worn = new Map();
for (const { read } of years)
  for (const [text, times] of read) if (times > 2) worn.set(text, [...(worn.get(text) ?? []), times]);
for (const [text, times] of [...worn].sort((a, b) => b[1].length - a[1].length))
  console.log(`     read ${times.join(", ")} times: ${text.slice(0, 90)}`);

const share = (holds) => (100 * years.filter(holds).length) / years.length;
report([
  {
    name: "readings of the most-read text, in the median year",
    value: median(years.map(({ read }) => Math.max(...read.values()))),
    atMost: 2,
  },
  { name: "different texts in the median year", value: median(years.map(({ read }) => read.size)) },
  { name: "years that came to the dinner", value: share(({ seen }) => "the-dinner" in seen), unit: "%" },
  {
    name: `years in which ${BOT} got the best finale`,
    value: share(({ flags }) => "dinner-whole" in flags),
    unit: "%",
    ...(BOT === "first-option" && { atMost: 9.99 }),
    note: `${years.length} years`,
  },
  { name: "keepsakes in the median year", value: median(years.map(({ keepsakes }) => keepsakes.length)) },
]);

import { expect, test } from "vitest";
import { tableOf } from "../../src/engine/records.js";
import { STATS } from "../../src/engine/shop/vocabulary.js";
import { LivePreview } from "../../src/gallery/live-preview.js";
import { previewables } from "../../src/gallery/preview-sections.js";
import { readSettings } from "../../src/storage/settings.js";
import { Mounted } from "../../src/ui/display/mounted.js";
import { Preview } from "../../src/ui/preview/preview.js";
import { content, en } from "../support/content.js";

const REHEARSAL = { roll: 0, day: 30, cash: 5_000_000, flags: [], stats: tableOf(STATS, () => 50) };
const open = (subject) =>
  LivePreview.open({ ...subject, seed: "s", packs: [] }, content, REHEARSAL, () => {});

async function shown(section, id) {
  const source = await open(previewables(content).find((each) => each.section === section && each.id === id));
  const screen = new Mounted(<Preview source={source} settings={readSettings({ ascii: true }, "en")} />, {});
  // The keys that open its screen are pressed one a step.
  for (let step = 0; step < 4; step++)
    await new Promise((resolve) => setTimeout(resolve, 0, screen.advance(100)));
  return screen;
}
const firstWords = (text) => en.text(text).split(" ").slice(0, 3).join(" ");

test.each([
  ["characters", "story"],
  ["recipes", "about"],
  ["recruitable", "name"],
  ["favours", "goal"],
  ["endings", "title"],
])("the last of %s is on its real screen, with its %s", async (section, field) => {
  const entry = content[section].at(-1);
  const screen = await shown(section, entry.id);
  expect(screen.text()).toContain(firstWords(entry[field]));
  expect(screen.overflows()).toEqual([]);
  screen.unmount();
});

test("skipping down a favour's chain shows what follows when it is done", async () => {
  const [{ id, done }] = content.favours;
  const screen = await shown("favours", id);
  screen.press("/").clickOn(en("preview.follow"));
  await screen.waitFor("the till");
  screen.advance(5000).press("enter");
  await screen.waitFor(en.text(content.events.find((event) => event.id === done).title));
  screen.unmount();
});

test("everything that is offered for preview outside events can be opened, by a name of its own", async () => {
  const all = previewables(content);
  expect(new Set(all.map(({ name }) => name)).size).toBe(all.length);
  const unopened = [];
  for (const each of all.filter(({ section }) => section !== "events"))
    if (!(await open(each))) unopened.push(each.name);
  expect(unopened).toEqual([]);
});

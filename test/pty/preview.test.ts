import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { content, en } from "../support/content.js";
import { Pty } from "../support/pty.js";

function preview(...args) {
  const screen = new Pty(["preview", ...args, "--saves", scratch()]);
  onTestFinished(() => screen.kill());
  return screen;
}

test("an event is reloaded on save with its choice replayed, and survives a mistake", async () => {
  const pack = scratch();
  run(["new-pack", pack]);
  const file = join(pack, "events.yaml");
  const edit = (from, to) => writeFileSync(file, readFileSync(file, "utf8").replace(from, to));

  const screen = await preview(
    "my-first-event",
    "--content",
    pack,
    "--roll",
    "100",
    "--stat",
    "service=70",
    "--day",
    "200",
  ).waitFor("The cat with two tails");
  await screen.waitFor(/Day 200.*Service 70%/s);
  await screen.send("2").waitFor("The claws are the usual kind.");
  edit("the usual kind", "made of jade");
  await screen.waitFor("The claws are made of jade.");
  edit("fatigue: 10", "fatige: 10");
  await screen.waitFor(/events\.yaml:\d+:\d+: error: `fatige` is unknown/);
  edit("fatige: 10", "fatigue: 11");
  await screen.waitFor("Fatigue +11");

  await screen.send("/").waitFor("Force the roll");
  await screen.send("4").waitFor(/Force the roll +Off/);
  await screen.send("4").waitFor(/Force the roll +1 /);
  await screen.send("1\x1b").waitFor("골골 소리가 두 겹이다.");
  await screen.send("/2").waitFor("닭을 나눠 준다");
  await screen.send("1").waitFor("뼈를 가지런히");
  await screen.send("/3").waitFor("고양이의 보답");
});

test.each([
  ["moon-pestle", "Moon Pestle"],
  ["rabbit-hops", "Travel"],
  [`enemies/${content.enemies[0].id}`, "Dash"],
  [`cards/${content.cards[0].id}`, en.text(content.cards[0].name)],
])("%s is shown on its real screen", async (id, text) => {
  await preview(id, "--content", "examples/moon-market").waitFor(text);
});

test("an id that does not exist is a wrong call", () => {
  expect(run(["preview", "fryer-brakedown"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean `fryer-breakdown`?"),
  });
});

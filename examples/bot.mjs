// Plays a year of the shop through `headless`: node examples/bot.mjs [SEED]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const game = spawn(process.execPath, [cli, "headless", "campaign", "--seed", process.argv[2] ?? "example"], {
  stdio: ["pipe", "pipe", "inherit"],
});

function decide({ phase, shop }, actions) {
  if (phase !== "day") return actions[0];
  const work = (id) => actions.find((action) => action.work === id);
  const chore = (shop.hygiene < 65 && work("clean")) || (shop.fryer < 65 && work("equipment"));
  const stock = !shop.standingOrder && actions.find(({ type }) => type === "standingOrder");
  const special = !shop.special && actions.find(({ type }) => type === "setSpecial");
  return stock || special || chore || work("prepare") || work("cook") || { type: "endDay" };
}

for await (const line of createInterface({ input: game.stdout })) {
  const { view, actions, over } = JSON.parse(line);
  if (over) {
    console.log(`Day ${view.day}: ${view.ended.result}, with ₩${view.cash.toLocaleString("en")}`);
    game.stdin.end();
  } else game.stdin.write(`${JSON.stringify(decide(view, actions))}\n`);
}

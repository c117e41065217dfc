import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/command.js";
import { Pty } from "../support/pty.js";

test("Night is played without colour, in Korean, and closing it inside a stage is a death", async () => {
  const saves = scratch();
  const open = () => {
    const game = new Pty(["play", "night", "--lang", "ko", "--saves", saves], { env: { NO_COLOR: "1" } });
    onTestFinished(() => game.kill());
    return game;
  };
  const first = await open().waitFor("산에 오르기");
  await first.send("\r").waitFor("적 레벨");
  await first.send("\r").waitFor("/|Y|\\");
  // `q` with a Korean input method on. It only ever pauses, so a stall that paused first does no harm.
  await first.send("ㅂ").waitFor("계속하기");
  first.kill();
  await first.exited();

  const second = await open().waitFor("쓰러졌다");
  expect(second.text()).toContain("도중에 산을 내려왔다");
});

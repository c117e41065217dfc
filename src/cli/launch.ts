#!/usr/bin/env node
// An old Node cannot parse the game, and would print its source. So this file imports nothing until
// it has checked the version, uses no recent syntax, and holds its own words.
const NEEDED = 20;

if (Number.parseInt(process.versions.node, 10) >= NEEDED) void import("./main.js");
else {
  console.error(`midnight-fryer needs Node ${NEEDED} or newer, and this is Node ${process.versions.node}.`);
  console.error(`midnight-fryer는 Node ${NEEDED} 이상에서 실행됩니다. https://nodejs.org`);
  process.exitCode = 1;
}

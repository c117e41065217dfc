import xterm from "@xterm/headless";
import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { BOLD, Cells } from "../../src/terminal/cells.js";
import { FakeClock } from "../../src/terminal/clock.js";
import { Flow } from "../../src/terminal/flow.js";
import { readFrame } from "../../src/terminal/frame.js";
import { Painter } from "../../src/terminal/painter.js";
import { clip, inert, widthOf, wrap } from "../../src/terminal/text.js";

function cellsWith(text, fg = 0xffffff, bg = 0) {
  const cells = new Cells(10, 1);
  cells.clear(fg, bg);
  cells.write(0, 0, text, fg, bg);
  return cells;
}

describe("text", () => {
  test("a syllable is two cells, and is never cut in half", () => {
    expect([widthOf("통닭 ₩5"), clip("심야통닭집", 6), clip("심야통닭", 8)]).toEqual([
      7,
      "심야…",
      "심야통닭",
    ]);
  });

  test("Korean breaks at spaces, and only an overlong word is split", () => {
    expect(wrap("오늘 밤도 닭을 튀긴다", 10)).toEqual(["오늘 밤도", "닭을", "튀긴다"]);
    expect(wrap("가나다라마바\nb", 5)).toEqual(["가나", "다라", "마바", "b"]);
  });

  test("control codes are made harmless", () => {
    expect(inert("a\x1b[2J\x9b\u202e\tb")).toBe("a\ufffd[2J\ufffd\ufffd b");
  });
});

describe("cells", () => {
  test("covering either half of a syllable blanks the other", () => {
    const cells = cellsWith("심야통닭");
    cells.write(1, 0, "x", 0);
    cells.write(4, 0, "y", 0);
    expect(cells.toString()).toBe(" x야y 닭");
    cells.write(3, 0, "밤", 0);
    expect(cells.toString()).toBe(" x 밤 닭");
  });

  test("an overlay over Korean keeps the row in line", () => {
    const cells = cellsWith("심야통닭집");
    cells.blit(cellsWith("[ab]"), { x: 0, y: 0, width: 4, height: 1 }, 3, 0);
    expect(cells.toString()).toBe("심 [ab] 집");
  });

  test("Ink's colours and bold are read", () => {
    const cells = new Cells(4, 1);
    readFrame("\x1b[1m\x1b[38;2;1;2;3m닭\x1b[39m\x1b[22m\x1b[48;2;0;0;9mx\x1b[49m", cells, 7, 8);
    expect([[...cells.fg], [...cells.bg], [...cells.flags]]).toEqual([
      [0x010203, 0x010203, 7, 7],
      [8, 8, 9, 8],
      [BOLD, BOLD, 0, 0],
    ]);
  });
});

describe("the painter", () => {
  test("writes nothing for the same frame, and only the cell that changed, in one synchronized write", () => {
    const painter = new Painter("true");
    painter.paint(cellsWith("abcdefghij"));
    expect(painter.paint(cellsWith("abcdefghij"))).toBe("");
    expect(painter.paint(cellsWith("abcdeXghij"))).toBe("\x1b[?2026h\x1b[1;6HX\x1b[?2026l");
  });

  test("after any run of frames, a real terminal shows the last one", async () => {
    const stroke = fc.tuple(
      fc.nat(11),
      fc.nat(2),
      fc.constantFrom("a", " ", "닭", "통닭", "▀", "▀▀▀", "─"),
      fc.nat(2),
      fc.nat(2),
    );
    const frames = fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 1, maxLength: 6 });
    const shows = fc.asyncProperty(frames, async (run) => {
      const [painter, cells] = [new Painter("true"), new Cells(12, 3)];
      const terminal = new xterm.Terminal({ cols: 12, rows: 3, allowProposedApi: true });
      let written = "\x1b[?7l";
      for (const strokes of run) {
        for (const [x, y, text, fg, bg] of strokes) cells.write(x, y, text, fg, bg);
        written += painter.paint(cells);
      }
      await new Promise((done) => terminal.write(written, done));
      for (const [index, glyph] of cells.glyphs.entries()) {
        const cell = terminal.buffer.active.getLine(Math.floor(index / 12)).getCell(index % 12);
        const [shown, fg, bg] = [cell.getChars(), cell.getFgColor(), cell.getBgColor()];
        const halves = { "▀": [fg, bg], "▄": [bg, fg], " ": [bg, bg] }[shown];
        if (glyph === "▀") expect(halves).toEqual([cells.fg[index], cells.bg[index]]);
        else if (glyph === " ") expect([shown || " ", bg]).toEqual([" ", cells.bg[index]]);
        else if (glyph !== "") expect([shown, fg, bg]).toEqual([glyph, cells.fg[index], cells.bg[index]]);
      }
    });
    await fc.assert(shows, { seed: 80, numRuns: 150 });
  });

  test.each([
    ["true", "0;38;2;255;0;0;48;2;0;0;0m"],
    ["256", "0;38;5;196;48;5;16m"],
    ["16", "0;31;40m"],
    ["none", "0m"],
  ])("at depth %s red on black is %s", (depth, code) => {
    expect(new Painter(depth).paint(cellsWith("x", 0xff0000))).toContain(`\x1b[${code}x`);
  });

  test("among 16 colours, dim text does not vanish into its background", () => {
    expect(new Painter("16").paint(cellsWith("x", 0x202020, 0x101010))).toContain("0;90;40mx");
  });

  test("symbols can be swapped for ASCII, and Hangul stays", () => {
    expect(new Painter("none").paint(cellsWith("╭─█·→닭₩★"), undefined, true)).toContain("+-#.>닭W*");
  });
});

describe("a slow link", () => {
  test("is backed up while too much is unanswered, until the answer comes or is given up", () => {
    const clock = new FakeClock();
    const flow = new Flow(clock);
    flow.open();
    flow.receipt();
    expect([flow.outgoing("x".repeat(3000)).endsWith("\x1b[5n"), flow.backedUp]).toEqual([true, false]);
    flow.outgoing("x".repeat(3000));
    expect(flow.backedUp).toBe(true);
    flow.receipt();
    expect(flow.backedUp).toBe(false);
    flow.outgoing("x".repeat(9000));
    clock.advance(1001);
    expect(flow.backedUp).toBe(false);
  });

  test("a terminal that never answers is waited for only in its first moments", () => {
    const clock = new FakeClock();
    const flow = new Flow(clock);
    flow.open();
    expect(flow.awaited).toBe(true);
    clock.advance(300);
    expect([flow.outgoing("x".repeat(9000)).length, flow.backedUp, flow.awaited]).toEqual([
      9000,
      false,
      false,
    ]);
  });
});

test("the short cut for ordinary characters measures each as string-width does", () => {
  const all = Array.from({ length: 0xd800 }, (_, code) => String.fromCharCode(code));
  expect(all.filter((glyph) => widthOf(glyph) !== stringWidth(glyph))).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { sprite as spriteSchema } from "../../../src/content/fields.js";
import { Cells } from "../../../src/terminal/cells.js";
import { paintBurst } from "../../../src/ui/scene/particles.js";
import { Scene, scaleToFit } from "../../../src/ui/scene/scene.js";
import { poseOf } from "../../../src/ui/scene/sprites.js";
import { Surface } from "../../../src/ui/scene/surface.js";

function painted(ascii, scale, paint) {
  const cells = new Cells(12, 6);
  paint(new Scene(new Surface(cells, { x: 0, y: 0, width: 12, height: 6 }), ascii, scale));
  return cells;
}
const drawn = (...ascii) => ({ palette: { w: 0xffffff }, pixels: ["w"], ascii });

describe.each([true, false])("planes (ASCII: %s)", (ascii) => {
  const colourAfter = (...planes) =>
    painted(ascii, 1, (scene) => {
      for (const [at, plane] of planes.entries()) scene.on(plane, () => scene.dot(0, 0, "x", at + 1));
    }).fg[0];

  test("the player stays on top of a danger that is painted later", () => {
    expect(colourAfter("self", "danger")).toBe(1);
    expect(colourAfter("danger", "self")).toBe(2);
  });

  test("the later of two on one plane wins, and paint with no plane covers all", () => {
    expect(colourAfter("friend", "friend")).toBe(2);
    expect(colourAfter("self", undefined)).toBe(2);
  });
});

test("a label does not erase the player", () => {
  const cells = painted(true, 1, (scene) => {
    scene.on("self", () => scene.dot(1, 0, "@", 1));
    scene.on("danger", () => scene.label(1, 0, "!", 2));
  });
  expect(cells.toString().trim()).toBe("@");
});

test("ASCII art is doubled stroke by stroke, and a sign can still be read", () => {
  const doubled = (...rows) => painted(true, 2, (scene) => scene.sprite(drawn(...rows), 0, rows.length * 2));
  expect(doubled("/\\", "||").toString().trimEnd()).toBe([" /\\", "/  \\", "|  |", "|  |"].join("\n"));
  expect(doubled("TAXI").toString().trim()).toBe("T A X I");
});

test("a flipped sprite has its glyphs mirrored", () => {
  const cells = painted(true, 1, (scene) => scene.sprite(drawn("(o>"), 0, 2, { flip: true }));
  expect(cells.toString().trim()).toBe("<o)");
});

test("a scene grows with the window in both looks", () => {
  const scales = (columns, rows) =>
    [false, true].map((ascii) => scaleToFit({ columns, rows }, { columns: 80, rows: 22 }, ascii));
  expect([scales(80, 22), scales(200, 30), scales(200, 48), scales(300, 98)].join(" ")).toBe(
    "1,1 1,1 2,2 3,2",
  );
});

describe("poses", () => {
  const written = (frame) => ({
    palette: { w: "#ffffff" },
    pixels: "ww\n",
    ascii: "o>\n",
    poses: { walk: [{ ascii: "o=\n" }, frame] },
  });

  test("frames repeat and take what they leave out from the sprite", () => {
    const sprite = spriteSchema.parse(written({ pixels: "wy\n", palette: { y: "#0000ff" } }));
    expect(poseOf(sprite, "walk", 2)).toMatchObject({ pixels: ["ww"], ascii: ["o="] });
    expect(poseOf(sprite, "walk", 1)).toMatchObject({ ascii: ["o>"], palette: { w: 0xffffff, y: 255 } });
    expect(poseOf(sprite, "swim")).toBe(sprite);
  });

  test("a frame with a letter that no palette has is refused", () => {
    expect(spriteSchema.safeParse(written({ pixels: "wy\n" })).error.issues[0].message).toBe(
      "not-in-palette",
    );
  });
});

test("a burst spreads from its place and is gone when its life is over", () => {
  const burst = { count: 8, life: 20, speed: 20, colours: [1], glyphs: "*" };
  const count = (age) =>
    painted(true, 1, (scene) => paintBurst(scene, burst, 6.5, 7, age))
      .toString()
      .split("*").length - 1;
  expect([count(-1), count(0), count(20)]).toEqual([0, 1, 0]);
  expect(count(10)).toBeGreaterThan(5);
});

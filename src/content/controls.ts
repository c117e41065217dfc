// The keys that a player can move. A binding names a control, and text names its key as `{key.shop.end}`.
import { isRecord } from "../engine/json.js";
import { keysOf } from "../engine/records.js";

const MENUS = ["title", "shop", "lab", "recruits", "halt"] as const;
/** Where a control works. Two controls that share a place cannot share a key. */
const PLACES = [...MENUS, "lane", "fight"] as const;
type Place = (typeof PLACES)[number];

interface ControlSpec {
  /** The first is the one that a player's choice replaces. The rest keep working unless they are taken. */
  keys: readonly string[];
  on: readonly Place[];
  /** Added after the first release, so a player may already have chosen its key for something else. */
  isLater?: true;
}

const TABLE = {
  up: { keys: ["up", "up"], on: MENUS },
  down: { keys: ["down", "down"], on: MENUS },
  left: { keys: ["left", "left"], on: MENUS },
  right: { keys: ["right", "right"], on: MENUS },
  help: { keys: ["?"], on: PLACES },
  look: { keys: ["a"], on: PLACES },
  pause: { keys: ["p"], on: ["lane", "fight", "halt"] },
  "title.delete": { keys: ["d", "delete"], on: ["title"] },
  "title.quit": { keys: ["q"], on: ["title"] },
  "shop.end": { keys: ["e"], on: ["shop"] },
  "shop.repeat": { keys: ["r"], on: ["shop"] },
  "shop.week": { keys: ["w"], on: ["shop"] },
  "shop.menu": { keys: ["m"], on: ["shop"] },
  "shop.books": { keys: ["b"], on: ["shop"] },
  "shop.standing": { keys: ["s"], on: ["shop"] },
  "shop.board": { keys: ["p"], on: ["shop"], isLater: true },
  "shop.fit": { keys: ["f"], on: ["shop"], isLater: true },
  "shop.people": { keys: ["n"], on: ["shop"], isLater: true },
  "shop.hold": { keys: ["h"], on: ["shop"], isLater: true },
  "shop.suggest": { keys: ["g"], on: ["shop"], isLater: true },
  "shop.die": { keys: ["d"], on: ["shop"], isLater: true },
  "shop.push": { keys: ["u"], on: ["shop"], isLater: true },
  "shop.out": { keys: ["o"], on: ["shop"] },
  "shop.withdraw": { keys: ["x"], on: ["shop"] },
  "lab.tilt-left": { keys: ["z"], on: ["lab"] },
  "lab.tilt-right": { keys: ["x"], on: ["lab"] },
  "lab.jump": { keys: ["tab"], on: ["lab"] },
  "lab.watch": { keys: ["w"], on: ["lab"], isLater: true },
  "lab.swap": { keys: ["s"], on: ["lab"] },
  "lab.build": { keys: ["b"], on: ["lab"] },
  "lab.tally": { keys: ["t"], on: ["lab"] },
  "lab.codex": { keys: ["c"], on: ["lab"] },
  "lab.speed": { keys: ["f"], on: ["lab"] },
  "lab.next": { keys: ["n"], on: ["lab"] },
  "lab.reroll": { keys: ["r"], on: ["lab"] },
  "lab.inspect": { keys: ["i"], on: ["lab"], isLater: true },
  "lab.gear": { keys: ["u"], on: ["lab"], isLater: true },
  "lab.sandbox": { keys: ["p"], on: ["lab"], isLater: true },
  "travel.jump": { keys: ["space", "up"], on: ["lane"] },
  "travel.slide": { keys: ["down"], on: ["lane"] },
  "travel.retry": { keys: ["r"], on: ["lane", "halt"] },
  "night.left": { keys: ["left"], on: ["fight"] },
  "night.right": { keys: ["right"], on: ["fight"] },
  "night.stop": { keys: ["down"], on: ["fight"] },
  "night.jump": { keys: ["space", "up"], on: ["fight"] },
  "night.dash": { keys: ["x", "z"], on: ["fight"] },
  "night.dash-too": { keys: ["tab", "0"], on: ["fight"] },
  "night.boil": { keys: ["d", "9"], on: ["fight"], isLater: true },
  "night.command": { keys: ["c"], on: ["fight"], isLater: true },
  "night.bind": { keys: ["b"], on: ["fight"], isLater: true },
  "night.supply": { keys: ["s"], on: ["fight"], isLater: true },
  "night.reroll": { keys: ["r"], on: ["fight", "halt"] },
  "night.pass": { keys: ["n"], on: ["fight", "halt"], isLater: true },
  "night.forget": { keys: ["f"], on: ["fight", "halt"], isLater: true },
  "recruits.care": { keys: ["f"], on: ["recruits"] },
  "recruits.shift": { keys: ["w"], on: ["recruits"] },
  "recruits.talk": { keys: ["t"], on: ["recruits"], isLater: true },
  "recruits.errand": { keys: ["e"], on: ["recruits"], isLater: true },
  "recruits.bait": { keys: ["b"], on: ["recruits"], isLater: true },
  "recruits.wild": { keys: ["s"], on: ["recruits"], isLater: true },
  "recruits.party": { keys: ["p"], on: ["recruits"], isLater: true },
  "recruits.auto": { keys: ["m"], on: ["recruits"] },
  "recruits.captures": { keys: ["c"], on: ["recruits"] },
  mute: { keys: ["v"], on: PLACES, isLater: true },
  keep: { keys: ["y"], on: ["lab", "halt"], isLater: true },
  more: { keys: ["i"], on: ["shop", "recruits"], isLater: true },
} as const satisfies Record<string, ControlSpec>;

export type Control = keyof typeof TABLE;
export const CONTROLS = keysOf(TABLE);

/** The keys that the player has chosen. */
export type Keymap = Partial<Record<Control, string>>;

/** These mean the same in every menu, so only real-time play can have them. */
const MENU_KEYS = [..."123456789", "space", "up", "down", "left", "right"];
/** A letter, a digit, a plain mark, or a key with a name. Braces would be read as a placeholder. */
const BINDABLE = /^([a-z0-9?,./;=[\]\\-]|space|tab|up|down|left|right)$/;
const SPARE_KEYS = "jklqhguiobnmtyvfcsp;,.=-";
const NAMES: Record<string, string> = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  enter: "Enter",
  escape: "Esc",
  space: "Space",
  tab: "Tab",
  backspace: "Backspace",
};

export function isControl(name: string): name is Control {
  return Object.hasOwn(TABLE, name);
}

/** The key of a control. Any other name is a key already. */
export function keyOf(keymap: Keymap, name: string): string {
  return isControl(name) ? (keymap[name] ?? TABLE[name].keys[0]) : name;
}

/** How a control's key, or any key, is written on screen. */
export function nameOfKey(keymap: Keymap, name: string): string {
  const key = keyOf(keymap, name);
  return NAMES[key] ?? key;
}

/** Which of these controls and keys each pressed key means. A key that the player chose comes first. */
export function meaningsOf(keymap: Keymap, among: readonly string[]): Map<string, string> {
  const meanings = new Map<string, string>();
  const add = (key: string | undefined, name: string): void => {
    if (key !== undefined && !meanings.has(key)) meanings.set(key, name);
  };
  for (const name of among) if (isControl(name)) add(keymap[name], name);
  for (const name of among) {
    add(keyOf(keymap, name), name);
    if (isControl(name)) for (const key of TABLE[name].keys.slice(1)) add(key, name);
  }
  return meanings;
}

export type Clash = { is: "unusable" | "reserved" } | { is: "taken"; by: Control };

/** Why this control cannot have this key. */
export function clashOf(keymap: Keymap, control: Control, key: string): Clash | undefined {
  const { keys, on }: ControlSpec = TABLE[control];
  if (!BINDABLE.test(key)) return { is: "unusable" };
  const inMenus = MENUS.some((place) => on.includes(place));
  if (inMenus && MENU_KEYS.includes(key) && key !== keys[0]) return { is: "reserved" };
  const by = CONTROLS.find(
    (other) => other !== control && keyOf(keymap, other) === key && meet(control, other),
  );
  return by && { is: "taken", by };
}

/** Travel's and Night's own controls never work at once, though each works beside a menu. */
function meet(one: Control, other: Control): boolean {
  const [first, second] = [one, other].map((control) => control.split(".").slice(0, -1).join());
  const places: readonly Place[] = TABLE[one].on;
  return (!first || !second || first === second) && TABLE[other].on.some((place) => places.includes(place));
}

export function rebound(keymap: Keymap, control: Control, key: string): Keymap {
  const { [control]: _old, ...others } = keymap;
  return key === TABLE[control].keys[0] ? others : { ...others, [control]: key };
}

/** A saved keymap, less whatever is unknown or would clash. A later control gives way to a choice of its key. */
export function readKeymap(saved: unknown): Keymap {
  const given = isRecord(saved) ? saved : {};
  const keymap: Keymap = {};
  for (const control of CONTROLS) if (typeof given[control] === "string") keymap[control] = given[control];
  for (const control of CONTROLS) {
    const { keys, isLater }: ControlSpec = TABLE[control];
    if (!isLater || keymap[control] || !clashOf(keymap, control, keys[0] ?? "")) continue;
    const free = [...SPARE_KEYS].find((key) => !clashOf(keymap, control, key));
    if (free) keymap[control] = free;
  }
  // Dropping one gives its default back, which may clash with another.
  for (;;) {
    const bad = CONTROLS.find((it) => keymap[it] !== undefined && clashOf(keymap, it, keymap[it]));
    if (!bad) return keymap;
    delete keymap[bad];
  }
}

/** Fills each `{key.CONTROL}` in a text. */
export function namingKeys(keymap: Keymap, text: string): string {
  if (!text.includes("{key.")) return text;
  return text.replace(/\{key\.([\w.-]+)\}/g, (whole, name: string) =>
    // In a sentence, an ASCII terminal's "v" for this arrow would be taken for the letter's key.
    isControl(name) ? nameOfKey(keymap, name).replace("↓", "Down") : whole,
  );
}

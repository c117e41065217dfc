/** Words for players. The engine only passes them on: it knows no language. */
export interface Text {
  ko?: string | undefined;
  en?: string | undefined;
}

/** A picture in both looks. In `pixels` and `tint`, each letter is a key of `palette`; "." is clear. */
export interface Sprite {
  palette: Record<string, number>;
  /** Two rows to a cell. */
  pixels: string[];
  /** One row to a cell; a space is clear. */
  ascii: string[];
  /** The colour of each ASCII glyph. Without it a glyph takes the colour of the pixels under it. */
  tint?: string[] | undefined;
  /** Other pictures of it, by name. Each is a list of frames. */
  poses?: Record<string, SpriteFrame[]> | undefined;
}

/** What a frame leaves out is as in the sprite. Its palette adds to the sprite's. */
export interface SpriteFrame {
  palette?: Record<string, number> | undefined;
  pixels?: string[] | undefined;
  ascii?: string[] | undefined;
  tint?: string[] | undefined;
}

export interface Entry {
  id: string;
}

export interface Named extends Entry {
  name: Text;
}

const indexes = new WeakMap<readonly Entry[], Map<string, Entry>>();

/** Looks an id up in a content list, which never changes once loaded. */
export function findEntry<T extends Entry>(list: readonly T[], id: string): T | undefined {
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((item) => [item.id, item]));
    indexes.set(list, index);
  }
  return index.get(id) as T | undefined;
}

/** For ids that the loader or a rule has already checked. */
export function entry<T extends Entry>(list: readonly T[], id: string): T {
  const found = findEntry(list, id);
  if (!found) throw new Error(`No content has the id "${id}"`);
  return found;
}

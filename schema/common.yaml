# What an editor says of each key of the content format. The build puts these in the JSON Schema, and
# test/content/schema.test.ts fails on a key that has none, or a description of a key that is gone.
#
# A heading is the path of an object, without list indexes or ids. It may name several, with commas.
# `*.name` is any path that ends so, `*` is every object, and `file` is the top of a file.
# An exact path wins, and then the longest.
"*":
  id: A name of letters, digits and hyphens, unique in its section. An entry with a built-in id replaces that entry.
  name: The name that players see.
  about: A sentence or two that describe it to players.
  ko: The text in Korean.
  en: The text in English.
  min: The least, inclusive.
  max: The most, inclusive.
  all: Conditions that must all hold.
  any: Conditions of which one must hold.
  not: A condition that must not hold.
file:
  pack: What a pack says of itself.
  messages: The words of the interface, by key. A pack overrides them one at a time, with the same {names}.
  languages: Translations, by language tag and then by the path of each text. `translate import` writes them.
  dice: The rules of the D100.
  art: Pictures that belong to a screen, by name.
pack:
  format: The version of the content format. A newer one than the game knows is refused.
  code: A JavaScript module beside or below this file. It runs only under --allow-code.
dice:
  averageStat: The stat that neither helps nor hinders a check.
  minChance: The lowest chance, in percent, of a check with a stat.
  maxChance: The highest chance, in percent, of a check with a stat.
art, *.art, *.portrait, *.sprite, *.poses:
  palette: A colour, as "#rrggbb", for each letter of `pixels` and `tint`.
  pixels: The picture, two rows to a cell. Each letter is a key of `palette`, and a dot is clear.
  ascii: The picture in the ASCII look, one row to a cell. A space is clear.
  tint: The palette letter of each ASCII glyph. Without it a glyph takes the colour of the pixels under it.
  poses: Other pictures of it, by name. Each is a list of frames, and a frame takes what it leaves out from the sprite.
languages:
  text: The translation, with the same {names} as its source.
  from: A hash of the source that was translated. If the source changes, the translation is stale and is not shown.

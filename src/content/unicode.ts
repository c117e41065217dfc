/** The Unicode encoding of a file that a person may have saved from Notepad or with PowerShell's `>`. */
export function unicodeEncodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  // With no byte-order mark, UTF-16 shows by the zero byte beside the first ASCII character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

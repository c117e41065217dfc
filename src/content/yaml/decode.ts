import iconv from "iconv-lite";

function unicodeEncodingOf([first, second]: Uint8Array): string {
  // With no byte-order mark, UTF-16 shows by the zero byte beside the first ASCII character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

function decodeBytes(bytes: Buffer): string | undefined {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Node's own "euc-kr" lacks the syllables that CP949 adds, such as 똠.
    const korean = iconv.decode(bytes, "cp949");
    return korean.includes("\ufffd") ? undefined : korean;
  }
}

/** The file as NFC text with LF line ends, or undefined if it is in no encoding that we read. */
export function decode(bytes: Buffer): string | undefined {
  return decodeBytes(bytes)?.replace(/\r\n?/g, "\n").normalize("NFC");
}

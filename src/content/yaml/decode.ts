import iconv from "iconv-lite";
import { unicodeEncodingOf } from "../unicode.js";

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

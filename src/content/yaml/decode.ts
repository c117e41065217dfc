import iconv from "iconv-lite";
import { unicodeEncodingOf } from "../unicode.js";

export interface Decoded {
  /** NFC, with LF line ends. */
  text: string;
  /** False if it was read as CP949, as files in most other old encodings can be, wrongly. */
  isUnicode: boolean;
}

const tidy = (text: string): string => text.replace(/\r\n?/g, "\n").normalize("NFC");

/** Undefined if the file is in no encoding that we read. */
export function decode(bytes: Buffer): Decoded | undefined {
  try {
    const text = new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
    return { text: tidy(text), isUnicode: true };
  } catch {
    // Node's own "euc-kr" lacks the syllables that CP949 adds, such as 똠.
    const korean = iconv.decode(bytes, "cp949");
    return korean.includes("\ufffd") ? undefined : { text: tidy(korean), isUnicode: false };
  }
}

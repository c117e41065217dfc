import { RATE } from "./voice.js";

const HEADER_BYTES = 44;
/** A WAV file counts its bytes in 32 bits. */
export const LONGEST_WAV_SAMPLES: number = Math.floor((2 ** 32 - 1 - HEADER_BYTES) / 2);

/** Signed 16-bit samples, least significant byte first. */
export function pcmOf(samples: Float32Array): Buffer {
  const bytes = Buffer.allocUnsafe(samples.length * 2);
  for (let at = 0; at < samples.length; at++)
    bytes.writeInt16LE(Math.round((samples[at] ?? 0) * 32_767), at * 2);
  return bytes;
}

/** What comes before this many samples of `pcmOf` in a WAV file. */
export function wavHeader(samples: number): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write("RIFF", 0);
  header.writeUInt32LE(HEADER_BYTES - 8 + samples * 2, 4);
  header.write("WAVEfmt ", 8);
  header.writeUInt32LE(16, 16);
  // Plain PCM, in one channel.
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE * 2, 28);
  // The bytes and the bits of a sample.
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.write("data", 36);
  header.writeUInt32LE(samples * 2, 40);
  return header;
}

// Stands in for Ink's own measure-text, which keeps every string it has ever measured.
import widthOf from "./ink-cache.js";

export default function measureText(text: string): { width: number; height: number } {
  const lines = text === "" ? [] : text.split("\n");
  return { width: Math.max(0, ...lines.map(widthOf)), height: lines.length };
}

import type { Complaint, Place, Problem } from "../problem.js";

/** One decoded content file, and the problems found in it. */
export class Source {
  readonly lines: string[];
  private readonly starts: number[] = [];
  private readonly reported = new Set<string>();

  constructor(
    readonly file: string,
    readonly text: string,
    private readonly problems: Problem[],
  ) {
    this.lines = text.split("\n");
    let offset = 0;
    for (const line of this.lines) {
      this.starts.push(offset);
      offset += line.length + 1;
    }
  }

  offsetOfLine(index: number): number {
    return this.starts[index] ?? this.text.length;
  }

  placeOf(offset: number): Place {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.offsetOfLine(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    const column = offset - this.offsetOfLine(low) + 1;
    return { file: this.file, line: low + 1, column, excerpt: this.lines[low] ?? "" };
  }

  report(offset: number, { code, params = {}, severity }: Complaint): void {
    // An anchored mistake is met once for each alias, and named once.
    const key = `${offset} ${code} ${JSON.stringify(params)}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    this.problems.push({ ...this.placeOf(offset), severity: severity ?? "error", code, params });
  }
}

import type { Host } from "../app/host.js";
import { translatorFor } from "../content/languages.js";
import type { Content } from "../content/systems/index.js";
import type { Translator } from "../content/translator.js";
import type { Settings } from "../storage/settings.js";
import { keysBehind } from "../terminal/layouts.js";
import { joined, plain, type Spans } from "../text/spans.js";
import { sentences, spoken } from "./spoken.js";

/** Where lines come from and go to. `read` gives undefined at the end of the input. */
export interface LineChannel {
  read(): Promise<string | undefined>;
  write(text: string): void;
}

/** A numbered choice. A screen's `MenuItem` is one. */
export interface Option {
  label: Spans;
  right?: Spans;
  refusal?: string | undefined;
  /** Read out with it. */
  facts?: readonly Spans[];
  /** Read out on request. */
  details?(): readonly Spans[];
  /** A letter that also picks it. */
  key?: string;
  run?(): unknown;
  adjust?(by: -1 | 1): void;
}

export interface Page {
  lines: readonly Spans[];
  options: readonly (Option | false | undefined)[];
  help?: string;
}

/** The player has quit, or the input has ended. Every decision is already saved. */
export class Quit extends Error {}

const isQuit = (typed: string): boolean => keysBehind(typed).join("") === "q";

/** A conversation with the player: lines out, numbers in. */
export class Talk {
  content: Content;
  t: Translator;

  constructor(
    readonly host: Host,
    private readonly channel: LineChannel,
  ) {
    this.content = host.content;
    this.t = this.use(host.content);
  }

  /** Takes up a save's own content, or a change of language. */
  use(content: Content): Translator {
    const { language, keys } = this.host.settings;
    this.content = content;
    this.t = translatorFor(content, language, keys);
    return this.t;
  }

  get settings(): Settings {
    return this.host.settings;
  }

  readonly changeSettings = (change: Partial<Settings>): void => {
    this.host.saveSettings(change);
    this.use(this.content);
  };

  say(...lines: Spans[]): void {
    const paragraphs = lines.flatMap((line): Spans[] =>
      typeof line === "string" ? line.split("\n") : [line],
    );
    const said = paragraphs.map((line) => spoken(this.t, line)).filter(Boolean);
    if (said.length > 0) this.channel.write(`${said.join("\n")}\n`);
  }

  bell(): void {
    if (this.host.settings.bell) this.channel.write("\x07");
  }

  async ask(question: string): Promise<string> {
    this.say(question);
    const answer = await this.channel.read();
    if (answer === undefined) throw new Quit();
    this.channel.write("\n");
    return answer.trim().normalize("NFC");
  }

  /** Asks until the answer is a whole number in the range. An empty line is `usual`, or gives up. */
  async number(question: string, least: number, most: number, usual?: number): Promise<number | undefined> {
    const range = this.t(usual === undefined ? "plain.range" : "plain.range-usual", {
      least,
      most,
      usual: usual ?? 0,
    });
    for (let typed = await this.ask(`${question} ${range}`); typed !== ""; typed = await this.ask(range)) {
      if (isQuit(typed)) throw new Quit();
      const digits = typed.replaceAll(",", "");
      if (/^[-+]?\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most)
        return Number(digits) || 0;
    }
    return usual;
  }

  /** A page with no way back: one of its options must be taken. */
  async choose(page: Page): Promise<void> {
    await this.offer(page, false);
  }

  /** A page that 0 leaves. True if an option was taken. */
  browse(page: Page): Promise<boolean> {
    return this.offer(page, true);
  }

  /** Offers a page, made afresh each time, until the player leaves it or it is no more. */
  async stay(page: () => Page | undefined): Promise<void> {
    for (let next = page(); next && (await this.browse(next)); ) next = page();
  }

  confirm(question: string, yes: string, run: () => unknown): Promise<boolean> {
    return this.browse({ lines: [question], options: [{ label: yes, run }] });
  }

  private listing({ label, right, refusal, facts = [] }: Option, number: number): string {
    const { t } = this;
    const head = joined([plain(label).replace(/…$/, ""), ...(Array.isArray(right) ? right : [right])], " · ");
    return `${number}. ${sentences(t, [head, ...(refusal === undefined ? facts : [t("plain.refused", { why: refusal })])])}`;
  }

  private async offer(page: Page, canLeave: boolean): Promise<boolean> {
    const { t } = this;
    const options = page.options.filter((option) => !!option);
    const readOut = (): void =>
      this.say(
        ...page.lines,
        ...options.map((option, at) => this.listing(option, at + 1)),
        canLeave && t("plain.back"),
      );
    readOut();
    for (;;) {
      const typed = await this.ask(t("plain.choose", { most: options.length }));
      const letter = keysBehind(typed).join("");
      const asked = /^\? *(\d+)$/.exec(typed);
      const option = /^\d+$/.test(typed)
        ? options[Number(typed) - 1]
        : options.find(({ key }) => key === letter);
      if (typed === "0" && canLeave) return false;
      if (option && option.refusal === undefined) {
        await (option.run ? option.run() : option.adjust?.(1));
        return true;
      }
      if (option) this.say(option.refusal);
      else if (typed === "") readOut();
      else if (isQuit(typed)) throw new Quit();
      else if (typed === "?") this.say(page.help, t("plain.help"));
      else if (asked) this.explain(options, Number(asked[1]));
      else this.say(t("plain.unknown"));
    }
  }

  private explain(options: readonly Option[], number: number): void {
    const option = options[number - 1];
    if (option) this.say(this.listing(option, number), ...(option.details?.() ?? []));
    else this.say(this.t("plain.unknown"));
  }
}

// What the player has chosen: theme, scale, language, volumes, packages, settings, keys, and where their windows lie.
import { z } from "zod";
import { PERMISSION_NAMES } from "../../api/definition.ts";
import { settingValue } from "../../api/settings.ts";
import { FileSchema } from "../../catalog/file-schema.ts";
import { JsonFile } from "../../catalog/json-file.ts";
import { Refusal } from "../../core/refusal.ts";

import { USUAL_VOLUMES, volumes, type Volumes } from "../../interface/sounds.ts";
import { PARCHMENT } from "../../interface/theme.ts";
import { windowPlace, type WindowPlace } from "../../interface/widget-kinds.ts";
import type { WindowPlaces } from "../../interface/windows.ts";

/** Its name among the packages' profiles. No package may have this id. */
export const PREFERENCES_ID = "steading.preferences";
const MOST_WINDOWS_KEPT = 200;

export const interfaceScale = z.number().min(0.75).max(2);

export const preferencesFile = new FileSchema(
  "preferences",
  z.looseObject({
    theme: z.string().default(PARCHMENT.name),
    /** A package's default theme, over which the player has chosen Parchment. */
    declined_theme: z.string().optional(),
    scale: interfaceScale.default(1),
    language: z.string().default("en"),
    runs_hidden: z.boolean().default(false),
    volumes: volumes.extend({ music: volumes.shape.music.default(USUAL_VOLUMES.music) }).default(USUAL_VOLUMES),
    /** By id, with the permissions that the player was shown. */
    packages: z
      .record(z.string(), z.object({ enabled: z.boolean(), granted: z.array(z.enum(PERMISSION_NAMES)) }))
      .default({}),
    /** These three are by full name, and outlast their packages. */
    settings: z.record(z.string(), settingValue).default({}),
    keys: z.record(z.string(), z.array(z.string())).default({}),
    windows: z.record(z.string(), windowPlace).default({}),
  }),
);

type Chosen = z.output<typeof preferencesFile.shape>;
type ByName = "packages" | "settings" | "keys" | "windows";
type Choice = (chosen: Chosen) => Partial<Chosen>;

export class Preferences implements WindowPlaces {
  /** Why the stored ones cannot be read. They are then left as they are, and nothing chosen is kept. */
  problem: string | undefined;
  private chosen = preferencesFile.shape.parse({});
  private unwritten: Choice[] = [];

  /** `languageOfRun` is from the command line. It is not kept, and holds until the player chooses another. */
  constructor(
    stored: Uint8Array | undefined,
    private languageOfRun?: string,
  ) {
    if (stored) this.read(stored);
  }

  /** Takes what storage has, and makes again any choice that has not been written yet. */
  read(stored: Uint8Array): void {
    try {
      const file = new JsonFile(`profile/${PREFERENCES_ID}.json`, stored);
      this.problem = preferencesFile.problemsIn(file).at(0);
      if (this.problem) return;
      this.chosen = preferencesFile.shape.parse(file.value);
      for (const choice of this.unwritten.splice(0)) this.change(choice);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
    }
  }

  get display(): Pick<Chosen, "theme" | "scale" | "language" | "runs_hidden"> {
    const { theme, scale, language, runs_hidden } = this.chosen;
    return { theme, scale, language: this.languageOfRun ?? language, runs_hidden };
  }

  get declinedTheme(): string | undefined {
    return this.chosen.declined_theme;
  }

  declineTheme(name: string): void {
    this.change(() => ({ declined_theme: name }));
  }

  get volumes(): Volumes {
    return this.chosen.volumes;
  }

  setVolumes(changes: Partial<Volumes>): void {
    this.change(({ volumes }) => ({ volumes: { ...volumes, ...changes } }));
  }

  setDisplay(changes: Partial<Preferences["display"]>): void {
    if (changes.language !== undefined) this.languageOfRun = undefined;
    this.change(() => changes);
  }

  get<Group extends ByName>(group: Group, name: string): Chosen[Group][string] | undefined {
    const entries: Record<string, unknown> = this.chosen[group];
    return Object.hasOwn(entries, name) ? (entries[name] as Chosen[Group][string]) : undefined;
  }

  /** Undefined goes back to the default. */
  set<Group extends ByName>(group: Group, name: string, value: Chosen[Group][string] | undefined): void {
    this.change((chosen) => {
      const others = Object.entries(chosen[group]).filter(([other]) => other !== name);
      const kept = group === "windows" ? others.slice(1 - MOST_WINDOWS_KEPT) : others;
      return { [group]: Object.fromEntries(value === undefined ? kept : [...kept, [name, value]]) };
    });
  }

  placeOf(window: string): WindowPlace | undefined {
    return this.get("windows", window);
  }

  setPlace(window: string, place: WindowPlace | undefined): void {
    this.set("windows", window, place);
  }

  forgetWindows(): void {
    this.change(() => ({ windows: {} }));
  }

  forgetAll(): void {
    this.change(() => preferencesFile.shape.parse({}));
  }

  get text(): string {
    return `${JSON.stringify(this.chosen, undefined, 2)}\n`;
  }

  get hasUnwritten(): boolean {
    return this.unwritten.length > 0 && !this.problem;
  }

  /** Their text, if they have changed since this was last called. */
  takeUnwritten(): string | undefined {
    if (!this.hasUnwritten) return undefined;
    this.unwritten = [];
    return this.text;
  }

  private change(choice: Choice): void {
    this.chosen = { ...this.chosen, ...choice(this.chosen) };
    if (!this.problem) this.unwritten.push(choice);
  }
}

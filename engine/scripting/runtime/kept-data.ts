// Every package's kept state as text, including that of packages that are missing or broken.
import { PastLimit, Refusal } from "../../core/refusal.ts";
import type { Profile } from "../../game/saves/storage.ts";
import type { AddonData } from "../../game/saves/saved-game.ts";
import { SCOPES, type KeptTexts, type Scope } from "./kept-state.ts";
import type { Runtime } from "./runtime.ts";

export class KeptData {
  private readonly texts: Record<Scope, Map<string, string>>;
  private readonly unwritten = new Set<string>();

  /** Each one's revision when its profile was last collected, which is asked for every second. */
  private readonly collectedAt = new WeakMap<Runtime, number>();

  constructor(profile: Profile) {
    const texts = [...profile].map(([id, bytes]): [string, string] => [id, new TextDecoder().decode(bytes)]);
    this.texts = { run: new Map(), save: new Map(), profile: new Map(texts) };
  }

  forgetProfiles(): void {
    this.texts.profile.clear();
  }

  beginWorld(saved: AddonData): void {
    this.texts.run = new Map();
    this.texts.save = new Map(Object.entries(saved));
  }

  /** A copy for a new version of a package to start from. */
  handOver(id: string, old: Runtime | undefined): KeptTexts {
    if (old) this.collect([old]);
    return { run: this.texts.run.get(id), save: this.texts.save.get(id), profile: this.texts.profile.get(id) };
  }

  /** State that cannot be kept is reported, and its last good copy stays. */
  collect(runtimes: readonly Runtime[], scopes: readonly Scope[] = SCOPES): void {
    for (const runtime of runtimes) {
      const { id, kept, state, environment } = runtime;
      for (const scope of scopes) {
        try {
          const text = kept.textOf(state, scope);
          if (text === undefined || text === this.texts[scope].get(id)) continue;
          this.texts[scope].set(id, text);
          if (scope === "profile") this.unwritten.add(id);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          if (error instanceof PastLimit) runtime.stopPastLimit(error.message);
          else environment.problems.report("call", { package: id, message: error.message });
        }
      }
    }
  }

  /** It passes over a package that has run no handler since the last time. */
  collectProfiles(runtimes: readonly Runtime[]): void {
    const changed = runtimes.filter((runtime) => this.collectedAt.get(runtime) !== runtime.revision);
    for (const runtime of changed) this.collectedAt.set(runtime, runtime.revision);
    this.collect(changed, ["profile"]);
  }

  get forSave(): AddonData {
    return Object.fromEntries(this.texts.save);
  }

  /** The profiles that have changed since this was last called, by package. */
  takeUnwritten(): [id: string, text: string][] {
    const changed = [...this.texts.profile].filter(([id]) => this.unwritten.has(id));
    this.unwritten.clear();
    return changed;
  }
}

// Every package's kept state as text, including that of packages that are missing or broken.
import { Refusal } from "../../core/refusal.ts";
import type { AddonData } from "../../game/saves/saved-game.ts";
import { SCOPES, type KeptTexts, type Scope } from "./kept-state.ts";
import type { Runtime } from "./runtime.ts";

export class KeptData {
  private readonly texts: Record<Scope, Map<string, string>>;
  private readonly unwritten = new Set<string>();

  constructor(profile: Readonly<Record<string, string>>) {
    this.texts = { run: new Map(), save: new Map(), profile: new Map(Object.entries(profile)) };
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
    for (const { id, kept, state, environment } of runtimes) {
      for (const scope of scopes) {
        try {
          const text = kept.textOf(state, scope);
          if (text === undefined || text === this.texts[scope].get(id)) continue;
          this.texts[scope].set(id, text);
          if (scope === "profile") this.unwritten.add(id);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          environment.problems.report("call", { package: id, message: error.message });
        }
      }
    }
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

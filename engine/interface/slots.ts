// Which contributions each slot shows, in what order, once replacements are taken into account.
import type { Contribution, Provider } from "./provider.ts";

/** Low numbers come first. The standard interface keeps below this, so an addon that gives none follows it. */
export const USUAL_ORDER = 100;

export class Slots {
  private providers: readonly Provider[] = [];
  private readonly failedReplacements = new WeakSet<Contribution>();
  private bySlot: Map<string, Contribution[]> | undefined;
  private replacers = new Map<string, Contribution>();
  private byName = new Map<string, Contribution>();

  /** In load order. */
  setProviders(providers: readonly Provider[]): void {
    this.providers = providers;
    this.invalidate();
  }

  get all(): readonly Provider[] {
    return this.providers;
  }

  /** Call when a provider has added a contribution. */
  invalidate(): void {
    this.bySlot = undefined;
  }

  /** What it replaced comes back, until its package is reloaded. */
  markFailed(replacement: Contribution): void {
    this.failedReplacements.add(replacement);
    this.invalidate();
  }

  shownIn(slot: string, only?: string): readonly Contribution[] {
    this.bySlot ??= this.arrange();
    const shown = this.bySlot.get(slot) ?? [];
    if (only === undefined) return shown;
    let name = only;
    for (let replacer = this.replacers.get(name); replacer; replacer = this.replacers.get(name)) name = replacer.name;
    return shown.filter((contribution) => contribution.name === name);
  }

  /** A replacement takes the title, icon and order of what it replaces, unless it gives its own. */
  inherited<Field extends "title" | "icon" | "order">(contribution: Contribution, field: Field): Contribution[Field] {
    const replaced = this.byName.get(contribution.replaces ?? "");
    return contribution[field] ?? (replaced ? this.inherited(replaced, field) : contribution[field]);
  }

  private arrange(): Map<string, Contribution[]> {
    const working = this.providers
      .flatMap((provider) => provider.contributions)
      .filter((each) => !this.failedReplacements.has(each) && !each.isWithheld?.());
    this.byName = new Map(working.map((contribution) => [contribution.name, contribution]));
    // Of two that replace the same view, the later in load order wins.
    this.replacers = new Map(working.flatMap((each) => (each.replaces ? [[each.replaces, each]] : [])));
    const orderOf = (contribution: Contribution) => this.inherited(contribution, "order") ?? USUAL_ORDER;
    const shown = working
      .filter(
        (each) => !this.replacers.has(each.name) && (!each.replaces || this.replacers.get(each.replaces) === each),
      )
      .sort((first, second) => orderOf(first) - orderOf(second));
    const bySlot = new Map<string, Contribution[]>();
    for (const contribution of shown) {
      const inSlot = bySlot.get(contribution.slot) ?? [];
      inSlot.push(contribution);
      bySlot.set(contribution.slot, inSlot);
    }
    return bySlot;
  }
}

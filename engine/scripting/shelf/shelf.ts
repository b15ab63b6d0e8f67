// Every package that the game knows of, and which of them the player has switched on.
import type { Permission } from "../../api/definition.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { ContentPacks } from "./content-packs.ts";
import { loadOrder, type LoadOrder } from "../packages/load-order.ts";
import { openPackage, ORIGINS, type Package, type PackageSource, type Unreadable } from "../packages/package.ts";

type Opened = Package | Unreadable;

/** What should run, and why the rest should not. */
export interface Lineup extends LoadOrder {
  readonly disabled: readonly Opened[];
  /** Switched on, but waiting for one that it requires to be switched on too. */
  readonly paused: readonly { readonly own: Package; readonly waitsFor: string }[];
  readonly catalog: Catalog;
}

/** With the permissions that the player was shown. */
interface Choice {
  enabled: boolean;
  granted: Permission[];
}

/** Where the player's choice of each package is kept. */
interface PackageChoices {
  get(group: "packages", id: string): Choice | undefined;
  set(group: "packages", id: string, choice: Choice): void;
}

export interface ShelfSetup {
  readonly packages: readonly PackageSource[];
  readonly content: ContentPacks;
  readonly isDevelopment: boolean;
  readonly isSafeMode?: boolean;
  /** For this run, in place of the one that the player has chosen. */
  readonly language?: string;
}

/** By the id that they require. */
function requirersAmong(packages: Iterable<Opened>): Map<string, Package[]> {
  const requirers = new Map<string, Package[]>();
  for (const own of packages) {
    if (!("manifest" in own)) continue;
    for (const id of Object.keys(own.manifest.requires)) {
      const others = requirers.get(id) ?? [];
      others.push(own);
      requirers.set(id, others);
    }
  }
  return requirers;
}

export class Shelf {
  sources: readonly PackageSource[];
  content: ContentPacks;
  isSafeMode: boolean;
  private readonly opened = new WeakMap<PackageSource, Opened>();
  /** A flag adds a package for one run, so switching it off lasts no longer than that. */
  private readonly flagsOff = new Set<string>();

  constructor(
    private readonly setup: ShelfSetup,
    private readonly preferences: PackageChoices,
  ) {
    this.sources = setup.packages;
    this.content = setup.content;
    this.isSafeMode = setup.isSafeMode ?? false;
  }

  /** Without those that another of the same id hides. */
  all(sources = this.sources): Opened[] {
    const all = sources.map((source) => {
      const opened = this.opened.get(source) ?? openPackage(source);
      this.opened.set(source, opened);
      return opened;
    });
    const rankOf = ({ source }: Opened) => ORIGINS.indexOf(source.origin);
    const mayBeHidden = (each: Opened) => each.source.origin === "installed" || each.source.origin === "example";
    const best = new Map<string, number>();
    for (const each of all) best.set(each.id, Math.min(rankOf(each), best.get(each.id) ?? Infinity));
    return all.filter((each) => !mayBeHidden(each) || rankOf(each) === best.get(each.id));
  }

  find(id: string): Opened | undefined {
    return this.all().find((each) => each.id === id);
  }

  /** What the player has chosen, which safe mode overrides without changing. */
  isEnabled(each: Opened): boolean {
    if (each.source.origin === "flag") return !this.flagsOff.has(each.id);
    const choice = this.preferences.get("packages", each.id);
    if (each.source.origin === "standard") return choice?.enabled ?? true;
    // A new version that asks for more is off until the player has seen what.
    const asked = "manifest" in each ? each.manifest.permissions : [];
    return choice !== undefined && choice.enabled && asked.every((permission) => choice.granted.includes(permission));
  }

  setEnabled(each: Opened, enabled: boolean): void {
    if (each.source.origin !== "flag") {
      this.preferences.set("packages", each.id, {
        enabled,
        granted: "manifest" in each ? each.manifest.permissions : [],
      });
    } else if (enabled) this.flagsOff.delete(each.id);
    else this.flagsOff.add(each.id);
  }

  lineup(sources = this.sources): Lineup {
    const all = this.all(sources);
    const isOn = (each: Opened) => (this.isSafeMode ? each.source.origin === "standard" : this.isEnabled(each));
    const disabled = all.filter((each) => !isOn(each));
    const on = new Set(all.filter(isOn));
    const requirers = requirersAmong(on);

    const paused: Lineup["paused"][number][] = [];
    const off = disabled.map(({ id }) => id);
    for (const waitsFor of off) {
      for (const own of requirers.get(waitsFor) ?? []) {
        if (!on.delete(own)) continue;
        paused.push({ own, waitsFor });
        off.push(own.id);
      }
    }

    let wanted = [...on];
    // Leaving out one pack with faulty content leaves out those that require it, so the order is made again.
    for (;;) {
      const order = loadOrder(wanted, this.setup.isDevelopment);
      const faulty = this.content.firstFaulty(order.accepted);
      if (!faulty) return { ...order, disabled, paused, catalog: this.content.catalogOf(order.accepted) };
      wanted = wanted.map((each) => (each.source === faulty.source ? faulty : each));
    }
  }
}

// Owns the ledger of what villagers have done abroad, and where each deed has been heard of.
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { keyedBy, within } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";
import type { Sphere } from "./schema.ts";

export const DEEDS_KEPT = 256;

export interface Hearing {
  readonly tick: number;
  /** Who brought it and from where. NONE where it was done, or if it needed no bringing. */
  readonly by: PersonId;
  readonly from: SettlementId;
  /** Of its amount, in hundredths. 0 where it was brought and did not take. */
  readonly share: number;
}

export interface Deed {
  /** The event that tells of it. */
  readonly id: EventId;
  readonly kind: string;
  readonly tick: number;
  readonly doer: PersonId;
  readonly other: PersonId;
  readonly where: SettlementId;
  /** What it does to standing, by faction, and to the settlement's name, by sphere. */
  readonly standing: Readonly<Record<string, number>>;
  readonly renown: Readonly<Partial<Record<Sphere, number>>>;
  readonly lasts: boolean;
  readonly heard: Readonly<Record<number, Hearing | undefined>>;
}

/** What a deed that fades did to one standing, and when. */
export type Remnant = readonly [tick: number, amount: number];

export interface Residue {
  readonly lasting: number;
  readonly fading: readonly Remnant[];
}

export class Deeds implements Owner {
  private readonly ledger = new Records<Deed, EventId>(new Map()).naming({
    kind: "deeds",
    standing: keyedBy("factions"),
  });
  /**
   * What is left of deeds for which the ledger had no more room, by `<settlement>/<faction>` or a sphere.
   * Those that last are one sum. Those that fade are listed under the same name with `/fading` after it.
   */
  private readonly residue = new Named<number | readonly Remnant[]>(keyedBy(within("factions", /(?<=^\d+\/)[^/]+/)));
  /** By person: the betrayals and rescues that were done to them. */
  private readonly debts = new Records<number, PersonId>();
  private readonly revealed = new Named<boolean>(keyedBy("factions"));

  readonly stores: Stores = { ledger: this.ledger, residue: this.residue, debts: this.debts, revealed: this.revealed };

  /** An old one that fades makes room, before one that lasts. Word of a recent one may still be on its way. */
  add(deed: Deed, stillCounts: (remnant: Remnant) => boolean): void {
    const { all } = this;
    if (all.length >= DEEDS_KEPT)
      this.fold(all.slice(0, DEEDS_KEPT / 2).find(({ lasts }) => !lasts) ?? all[0], stillCounts);
    this.ledger.set(deed.id, deed);
  }

  hear(id: EventId, settlement: SettlementId, hearing: Hearing): void {
    const deed = this.ledger.require(id);
    this.ledger.set(id, { ...deed, heard: { ...deed.heard, [settlement]: hearing } });
  }

  addDebt(person: PersonId, amount: number): void {
    this.debts.set(person, this.debtOf(person) + amount);
  }

  reveal(faction: string): void {
    this.revealed.set(faction, true);
  }

  remove(person: PersonId): void {
    this.debts.delete(person);
  }

  /** Oldest first. */
  get all(): Deed[] {
    return this.ledger.ids().map((id) => this.ledger.require(id));
  }

  oldStanding(settlement: SettlementId, faction: string): Residue {
    return this.residueOf(`${settlement}/${faction}`);
  }

  oldRenown(sphere: Sphere): Residue {
    return this.residueOf(sphere);
  }

  debtOf(person: PersonId): number {
    return this.debts.get(person) ?? 0;
  }

  isRevealed(faction: string): boolean {
    return this.revealed.get(faction) === true;
  }

  private residueOf(name: string): Residue {
    const [lasting, fading] = [this.residue.get(name), this.residue.get(`${name}/fading`)];
    return { lasting: typeof lasting === "number" ? lasting : 0, fading: typeof fading === "object" ? fading : [] };
  }

  private fold({ id, tick, lasts, standing, renown, heard }: Deed, stillCounts: (remnant: Remnant) => boolean): void {
    this.ledger.delete(id);
    const keep = (name: string, exact: number) => {
      const [{ lasting, fading }, amount] = [this.residueOf(name), Math.round(exact)];
      if (lasts) this.residue.set(name, lasting + amount);
      else this.residue.set(`${name}/fading`, [...fading, [tick, amount] as const].filter(stillCounts));
    };
    for (const [sphere, amount] of Object.entries(renown)) keep(sphere, amount);
    for (const [settlement, hearing] of Object.entries(heard)) {
      for (const [faction, amount] of Object.entries(standing))
        keep(`${settlement}/${faction}`, (amount * (hearing?.share ?? 0)) / 100);
    }
  }
}

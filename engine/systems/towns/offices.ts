// Owns who holds each role in each town, and which person each named character is.
import { type BuildingId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Office {
  readonly town: SettlementId;
  /** The id of its definition. */
  readonly role: string;
  /** Where it is kept, or NONE, and which of the posts there is theirs. */
  readonly building: BuildingId;
  readonly post: number;
}

export class Offices implements Owner {
  /** An office is not handed over to its replacement, which the town fills in its own way. */
  private readonly held = new Records<Office, PersonId>().recalling({ role: "roles" });
  /** By town, then role. Someone who is gone stays here until they are succeeded. */
  private readonly holders = new Records<Readonly<Record<string, PersonId>>>().recalling(keyedBy("roles"));
  private readonly people = new Named<PersonId>(keyedBy("characters"));
  private readonly characters = new Records<string>().recalling("characters");

  readonly stores: Stores = {
    held: this.held,
    holders: this.holders,
    people: this.people,
    characters: this.characters,
  };

  appoint(person: PersonId, office: Office): void {
    this.held.set(person, office);
    this.holders.set(office.town, { ...this.holders.get(office.town), [office.role]: person });
  }

  vacate(person: PersonId): void {
    this.held.delete(person);
  }

  cast(character: string, person: PersonId): void {
    this.people.set(character, person);
    this.characters.set(person, character);
  }

  get officers(): PersonId[] {
    return this.held.ids();
  }

  of(person: PersonId): Office | undefined {
    return this.held.get(person);
  }

  /** Whoever holds it or last did. NONE if nobody ever has. */
  holder(town: SettlementId, role: string): PersonId {
    const holders = this.holders.get(town) ?? {};
    return Object.hasOwn(holders, role) ? holders[role] : NONE;
  }

  /** NONE if they have never been in the world. */
  personOf(character: string): PersonId {
    return this.people.get(character) ?? NONE;
  }

  characterOf(person: PersonId): string | undefined {
    return this.characters.get(person);
  }
}

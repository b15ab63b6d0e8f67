// Owns the fights that are going on, and the nerve of each who is in one. A fight goes by the event that began it.
import { Grouping } from "../../core/grouping.ts";
import {
  type EventId,
  type LocationId,
  NONE,
  type PersonId,
  type SettlementId,
  type Unchecked,
} from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export interface Fight {
  readonly id: EventId;
  readonly settlement: SettlementId;
  /** The site, route or region that it will be remembered by. */
  readonly place: LocationId;
  readonly species: string;
  readonly beganAt: number;
  readonly beasts: readonly number[];
  readonly slain: number;
  /** In a brawl, which has no beasts: the people on the other side, and the quest that it is part of or NONE. */
  readonly rivals: readonly PersonId[];
  readonly quest: number;
  /** A story set them on, so they are not kept off by hearths or towers. */
  readonly isAmbush?: boolean;
}

export interface Fighter {
  readonly person: PersonId;
  readonly fight: EventId;
  /** In thousandths. They break when it is gone. */
  readonly nerve: number;
  /** The events in which they broke and were wounded, or NONE. */
  readonly broke: EventId;
  readonly wound: EventId;
  readonly hurtAt: number;
}

export class Fights implements Owner {
  private readonly fights = new Records<Fight, EventId>(new Map()).naming({ species: "beasts" });
  private readonly fighters = new Records<Fighter, PersonId>();
  private readonly byFight = new Grouping(
    () => this.fighters.ids(),
    (id) => this.fighters.require(id).fight,
    new Map(),
  );

  readonly stores: Stores = { fights: this.fights, fighters: this.fighters };
  readonly indexes: Indexes = { byFight: this.byFight };

  set(fight: Fight): void {
    this.fights.set(fight.id, fight);
  }

  end(id: EventId): void {
    for (const { person } of this.fightersIn(id)) this.remove(person);
    this.fights.delete(id);
  }

  join(person: PersonId, fight: EventId, nerve: number): void {
    this.fighters.set(person, { person, fight, nerve, broke: NONE, wound: NONE, hurtAt: 0 });
    this.byFight.add(person);
  }

  amendFighter(person: PersonId, changes: Partial<Omit<Fighter, "person" | "fight">>): void {
    this.fighters.set(person, { ...this.fighters.require(person), ...changes });
  }

  remove(person: PersonId): void {
    if (this.fighter(person)) this.byFight.remove(person);
    this.fighters.delete(person);
  }

  get all(): Fight[] {
    return this.fights.ids().map((id) => this.get(id));
  }

  find(id: number): Fight | undefined {
    return this.fights.get(id);
  }

  get(id: EventId): Fight {
    return this.fights.require(id);
  }

  fighter(person: Unchecked<PersonId>): Fighter | undefined {
    return this.fighters.get(person);
  }

  fightersIn(id: EventId): Fighter[] {
    return this.byFight.of(id).map((person) => this.fighters.require(person));
  }
}

// Owns until when each person rests from each activity.
import type { PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export class Rests implements Owner {
  private readonly byPerson = new Records<readonly (readonly [activity: string, until: number])[], PersonId>().naming(
    "activities",
  );
  readonly stores: Stores = { rests: this.byPerson };

  people(): PersonId[] {
    return this.byPerson.ids();
  }

  isResting(person: PersonId, activity: string, tick: number): boolean {
    return this.byPerson.get(person)?.some(([id, until]) => id === activity && tick < until) ?? false;
  }

  begin(person: PersonId, activity: string, tick: number, ticks: number): void {
    const others = this.byPerson.get(person)?.filter(([id, until]) => id !== activity && tick < until) ?? [];
    this.byPerson.set(person, [...others, [activity, tick + ticks]]);
  }

  remove(person: PersonId): void {
    this.byPerson.delete(person);
  }
}

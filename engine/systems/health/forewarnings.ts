// Owns the warnings and orders that stand over each person, so that harm which comes of one can name it as a cause.
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

/** `sent` is the order that took them out, or the warning that they had gone by themselves. */
export type Topic = "pregnancy" | "cold_house" | "beast" | "sent";

interface Standing {
  readonly topic: Topic;
  readonly event: EventId;
  readonly since: number;
}

export class Forewarnings implements Owner {
  private readonly records = new Records<readonly Standing[], PersonId>();
  readonly stores: Stores = { standing: this.records };

  /** In the whole world. */
  people(): PersonId[] {
    return this.records.ids();
  }

  find(person: PersonId, topic: Topic): Standing | undefined {
    return this.records.get(person)?.find((each) => each.topic === topic);
  }

  /** NONE if none stands. */
  eventOf(person: PersonId, topic: Topic): EventId {
    return this.find(person, topic)?.event ?? NONE;
  }

  put(person: PersonId, topic: Topic, event: EventId, since: number): void {
    this.records.set(person, [...this.others(person, topic), { topic, event, since }]);
  }

  lift(person: PersonId, topic: Topic): void {
    if (!this.find(person, topic)) return;
    const others = this.others(person, topic);
    if (others.length > 0) this.records.set(person, others);
    else this.remove(person);
  }

  remove(person: PersonId): void {
    this.records.delete(person);
  }

  private others(person: PersonId, topic: Topic): Standing[] {
    return (this.records.get(person) ?? []).filter((each) => each.topic !== topic);
  }
}

// Owns what each person has been told to do, in order, and what became of the last few things.
import type { Added } from "../../core/additions.ts";
import type { Point } from "../../core/geometry.ts";
import { Counter, NONE, type PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export const MOST_QUEUED = 8;
const ENDED_KEPT = 4;

export const PLAYERS_ORDERS = [
  "move",
  "gather",
  "build",
  "attack",
  "butcher",
  "carry",
  "deliver",
  "explore",
  "retreat",
  "talk",
] as const;
export type ErrandKind = Added<"errand">;
export const ERRAND_STATES = ["pending", "executing", "blocked", "interrupted", "completed", "invalidated"] as const;
export type ErrandState = (typeof ERRAND_STATES)[number];

export interface ErrandRequest extends Point {
  readonly kind: ErrandKind;
  /** A thing, or for `attend` an incident. NONE for bare ground. */
  readonly target: number;
  /** It outranks everything, panic too. */
  readonly isCrisis?: boolean;
  readonly isPlayers?: boolean;
  /** What `fetch` is for, and how much of it. For `linger`, how many minutes, and for `labour`, the debt. */
  readonly ware?: string;
  readonly amount?: number;
  /** The quest that it is for. It settles what a `talk` is about, when more than one has something to say to them. */
  readonly quest?: number;
}

export interface Errand extends Required<ErrandRequest> {
  readonly id: number;
  readonly state: ErrandState;
  /** The last piece of the text `order.reason.<piece>`, and whom that names. */
  readonly reason: string;
  readonly about: number;
  readonly givenAt: number;
  /** 0 until they have made a start, and until it has ended. */
  readonly begunAt: number;
  readonly endedAt: number;
}

export class Errands implements Owner {
  private readonly ids = new Counter();
  private readonly queues = new Records<readonly Errand[], PersonId>().naming({ ware: "wares" });
  private readonly ended = new Records<readonly Errand[], PersonId>().recalling({ ware: "wares" });

  readonly stores: Stores = { ids: this.ids, queues: this.queues, ended: this.ended };

  add(
    person: PersonId,
    { kind, target, x, y, isCrisis = false, isPlayers = false, ware = "", amount = 0, quest = NONE }: ErrandRequest,
    tick: number,
    isFirst = false,
  ): void {
    const errand: Errand = {
      id: this.ids.next(),
      kind,
      target,
      x,
      y,
      isCrisis,
      isPlayers,
      ware,
      amount,
      quest,
      state: "pending",
      reason: "",
      about: NONE,
      givenAt: tick,
      begunAt: 0,
      endedAt: 0,
    };
    this.queues.set(person, isFirst ? [errand, ...this.queueOf(person)] : [...this.queueOf(person), errand]);
  }

  amend(person: PersonId, id: number, changes: Partial<Pick<Errand, "state" | "reason" | "about" | "begunAt">>): void {
    this.queues.set(
      person,
      this.queueOf(person).map((errand) => (errand.id === id ? { ...errand, ...changes } : errand)),
    );
  }

  end(person: PersonId, errand: Errand, state: "completed" | "invalidated", reason: string, tick: number): void {
    const rest = this.queueOf(person).filter(({ id }) => id !== errand.id);
    if (rest.length > 0) this.queues.set(person, rest);
    else this.queues.delete(person);
    if (errand.isPlayers)
      this.ended.set(person, [...this.endedOf(person), { ...errand, state, reason, endedAt: tick }].slice(-ENDED_KEPT));
  }

  remove(person: PersonId): void {
    this.queues.delete(person);
    this.ended.delete(person);
  }

  /** Those who have something to do. */
  get holders(): PersonId[] {
    return this.queues.ids();
  }

  current(person: PersonId): Errand | undefined {
    return this.queues.get(person)?.[0];
  }

  queueOf(person: PersonId): readonly Errand[] {
    return this.queues.get(person) ?? [];
  }

  /** Of the player's orders, oldest first. */
  endedOf(person: PersonId): readonly Errand[] {
    return this.ended.get(person) ?? [];
  }
}

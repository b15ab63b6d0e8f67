// Owns the quests that are going on and the latest that have ended, the story's flags, and who keeps its items.
import { type Cast, CAST_MENTIONS } from "../../core/cast.ts";
import { Grouping } from "../../core/grouping.ts";
import { Counter, type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { keyedBy, within } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { DIALOGUE_IN_KEY } from "./conversations.ts";
import type { QUEST_STATES } from "./script-schema.ts";

export const MOST_ACTIVE = 20;
export const ENDED_QUESTS_KEPT = 100;
export type QuestState = (typeof QUEST_STATES)[number];

export interface Entry {
  readonly tick: number;
  readonly event: EventId;
  /** The step that it came to, or nothing for any other news of it. */
  readonly step: string;
  readonly text: string;
  readonly cast: Cast;
}

export interface Quest {
  readonly id: number;
  readonly kind: string;
  readonly state: QuestState;
  readonly step: string;
  readonly beganAt: number;
  readonly steppedAt: number;
  /** The ticks of this step for which the player was away. They do not count toward its deadline. */
  readonly excused?: number;
  /** Its slots, as they were filled when it began. */
  readonly cast: Cast;
  /** The villager who last did something toward it. */
  readonly lead: PersonId;
  /** By name, who was last known to be each of those whom it waits on. */
  readonly parts: Readonly<Record<string, PersonId | undefined>>;
  /** The nodes that have been come to, as `<dialogue>/<node>`. */
  readonly reached: readonly string[];
  readonly fought: "" | "won" | "lost";
  /** Those whom it has set to wait or to follow. */
  readonly posted: readonly PersonId[];
  readonly journal: readonly Entry[];
}

export interface Keepsake {
  /** NONE once it has been given up or lost. */
  readonly holder: PersonId;
  readonly isUsed: boolean;
}

/** Marks, among the flags, a quest that is called for and cannot begin yet. No flag's id can have a colon. */
const AWAITED = "awaited:";
const ACTIVE = 1;
const ENDED = 2;

export class Quests implements Owner {
  private readonly ids = new Counter();
  private readonly records = new Records<Quest>(new Map()).naming({
    kind: "quests",
    cast: CAST_MENTIONS,
    parts: keyedBy("characters"),
    reached: DIALOGUE_IN_KEY,
    journal: { text: "texts", cast: CAST_MENTIONS },
  });
  private readonly endings = new Named<{ readonly state: QuestState; readonly tick: number }>(keyedBy("quests"));
  private readonly flags = new Named<boolean>(keyedBy(within("quests", /(?<=:).+/)));
  private readonly items = new Named<Keepsake>(keyedBy("items"));
  private readonly byState = new Grouping(
    () => this.records.ids(),
    (id) => (this.get(id).state === "active" ? ACTIVE : ENDED),
  );

  readonly stores: Stores = {
    ids: this.ids,
    quests: this.records,
    endings: this.endings,
    flags: this.flags,
    items: this.items,
  };
  readonly indexes: Indexes = { byState: this.byState };

  add(quest: Quest): void {
    this.records.set(quest.id, quest);
    this.byState.add(quest.id);
  }

  amend(id: number, changes: Partial<Omit<Quest, "id" | "kind" | "state" | "cast">>): void {
    this.records.set(id, { ...this.get(id), ...changes });
  }

  end(id: number, state: "done" | "failed", tick: number): void {
    this.byState.remove(id);
    this.add({ ...this.get(id), state, steppedAt: tick });
    this.endings.set(this.get(id).kind, { state, tick });
  }

  forget(id: number): void {
    this.byState.remove(id);
    this.records.delete(id);
  }

  setAwaited(kind: string, isAwaited: boolean): void {
    this.setFlag(AWAITED + kind, isAwaited);
  }

  isAwaited(kind: string): boolean {
    return this.hasFlag(AWAITED + kind);
  }

  setFlag(flag: string, isSet: boolean): void {
    if (isSet) this.flags.set(flag, true);
    else this.flags.delete(flag);
  }

  setItem(item: string, changes: Partial<Keepsake>): void {
    this.items.set(item, { holder: NONE, isUsed: false, ...this.item(item), ...changes });
  }

  /** Oldest first. */
  get active(): Quest[] {
    return this.byState.of(ACTIVE).map((id) => this.get(id));
  }

  /** The latest to end is first. */
  get ended(): Quest[] {
    return this.byState
      .of(ENDED)
      .map((id) => this.get(id))
      .sort((first, second) => second.steppedAt - first.steppedAt || second.id - first.id);
  }

  get setFlags(): string[] {
    return this.flags.names().filter((name) => !name.startsWith(AWAITED));
  }

  /** Those that have ever been had. */
  get itemIds(): string[] {
    return this.items.names();
  }

  find(id: number = NONE): Quest | undefined {
    return this.records.get(id);
  }

  get(id: number): Quest {
    return this.records.require(id);
  }

  activeOf(kind: string): Quest | undefined {
    return this.active.find((quest) => quest.kind === kind);
  }

  lastEnding(kind: string): { readonly state: QuestState; readonly tick: number } | undefined {
    return this.endings.get(kind);
  }

  hasFlag(flag: string): boolean {
    return this.flags.get(flag) === true;
  }

  item(item: string): Keepsake | undefined {
    return this.items.get(item);
  }

  /** What `issueId` will give next. */
  get nextId(): number {
    return this.ids.latest + 1;
  }

  issueId(): number {
    return this.ids.next();
  }
}

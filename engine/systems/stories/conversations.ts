// Owns the conversation that the player is steering, and what has been said and rolled in earlier ones.
import { type Cast, CAST_MENTIONS, type Tale, TALE_MENTIONS } from "../../core/cast.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { keyedBy, within } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";
import type { Check } from "./script-schema.ts";

export const LINES_KEPT = 50;

export interface Roll {
  readonly die: number;
  readonly bonus: number;
  readonly isPassed: boolean;
}

export interface Line {
  /** NONE for the narrator. */
  readonly by: PersonId;
  /** The id of its words, and which way of saying them. */
  readonly text: string;
  readonly turn: number;
  readonly cast: Cast;
  readonly tale?: Tale;
  readonly roll?: Roll & { readonly check: Check };
  readonly isBlunder?: boolean;
}

export interface Conversation {
  /** The event that began it. */
  readonly id: EventId;
  readonly speaker: PersonId;
  readonly other: PersonId;
  readonly dialogue: string;
  /** NONE unless a quest led to it. */
  readonly quest: number;
  readonly node: string;
  readonly lines: readonly Line[];
  /** How many options have been chosen. */
  readonly turn: number;
  readonly touchedAt: number;
  /** It is kept until the player has read its end. */
  readonly isOver: boolean;
}

/** Something that happens only once. */
export interface Said {
  readonly tick: number;
  readonly roll?: Roll;
}

const THE_ONE = 1;

/** For the key of a node or an option. */
export const DIALOGUE_IN_KEY = within("dialogues", /^[^/]+/);

export class Conversations implements Owner {
  private readonly latest = new Records<Conversation>().naming({
    dialogue: "dialogues",
    lines: { text: "texts", cast: CAST_MENTIONS, tale: TALE_MENTIONS },
  });
  /** By person or by quest, then by `<dialogue>/<node>` or `<dialogue>/<node>/<option>`. */
  private readonly withPeople = new Records<Readonly<Record<string, Said | undefined>>>().recalling(
    keyedBy(DIALOGUE_IN_KEY),
  );
  private readonly inQuests = new Records<Readonly<Record<string, Said | undefined>>>(new Map()).recalling(
    keyedBy(DIALOGUE_IN_KEY),
  );
  private readonly meetings = new Records<{ readonly tick: number; readonly speaker: PersonId }>();

  readonly stores: Stores = {
    latest: this.latest,
    withPeople: this.withPeople,
    inQuests: this.inQuests,
    meetings: this.meetings,
  };

  set(conversation: Conversation | undefined): void {
    if (conversation) this.latest.set(THE_ONE, conversation);
    else this.latest.delete(THE_ONE);
  }

  amend(changes: Partial<Pick<Conversation, "dialogue" | "node" | "turn" | "touchedAt" | "isOver">>): void {
    this.set({ ...this.latest.require(THE_ONE), ...changes });
  }

  addLine(line: Line): void {
    const conversation = this.latest.require(THE_ONE);
    this.set({ ...conversation, lines: [...conversation.lines, line].slice(-LINES_KEPT) });
  }

  note({ quest, other }: Conversation, key: string, said: Said): void {
    const [records, id] = quest === NONE ? [this.withPeople, other] : [this.inQuests, quest];
    records.set(id, { ...records.get(id), [key]: said });
  }

  noteMeeting({ other, speaker }: Conversation, tick: number): void {
    this.meetings.set(other, { tick, speaker });
  }

  remove(person: PersonId): void {
    this.withPeople.delete(person);
    this.meetings.delete(person);
  }

  forgetQuest(quest: number): void {
    this.inQuests.delete(quest);
  }

  get current(): Conversation | undefined {
    return this.latest.get(THE_ONE);
  }

  /** Whom they are talking to now, or NONE. */
  partnerOf(person: PersonId): PersonId {
    const { current } = this;
    if (!current || current.isOver) return NONE;
    return person === current.speaker ? current.other : person === current.other ? current.speaker : NONE;
  }

  said({ quest, other }: Conversation, key: string): Said | undefined {
    return (quest === NONE ? this.withPeople.get(other) : this.inQuests.get(quest))?.[key];
  }

  lastMeeting(person: PersonId): { readonly tick: number; readonly speaker: PersonId } | undefined {
    return this.meetings.get(person);
  }
}

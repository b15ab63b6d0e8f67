// Owns the choices that are open, and those lately made.
import { type Cast, CAST_MENTIONS } from "../../core/cast.ts";
import { Grouping } from "../../core/grouping.ts";
import type { EventId, LocationId, PersonId, SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

/** For each settlement, of those that have ended. */
export const CHOICES_KEPT = 60;

export interface Costs {
  /** By the id of a good or a group. */
  readonly goods: Readonly<Record<string, number>>;
  readonly coins: number;
}

/** An option as one choice offers it. Several may be made from one of the content's, as proposals are. */
export interface Offer {
  readonly id: string;
  /** The id of the content's option whose words and effects it has, if that is not its own. */
  readonly template?: string;
  /** What its words name, over what the choice's do. */
  readonly cast?: Cast;
  readonly amount?: number;
  /** In place of the content's. */
  readonly costs?: Costs;
  /** They back it whatever their nature, and sway their households. */
  readonly backers?: readonly PersonId[];
  /** Multiplies the content's, in hundredths. */
  readonly leaning?: number;
}

export interface Ending {
  readonly at: number;
  /** The event `choice.made` or `choice.closed`. */
  readonly event: EventId;
  /** Neither is given if it was closed. */
  readonly option?: string;
  readonly by?: "player" | "village";
  readonly paid?: Costs;
  /** The texts that tell what came of it. They outlast its events. */
  readonly told: readonly string[];
  /** Whose going closed it. */
  readonly gone?: PersonId;
}

export interface Choice {
  /** That of the event which asked it. */
  readonly id: EventId;
  /** The id of its content. */
  readonly topic: string;
  readonly settlement: SettlementId;
  /** Whom it is about. It closes if one of them goes. */
  readonly people: readonly PersonId[];
  /** Who takes the first person's part if it is about nobody. */
  readonly speaker: PersonId;
  readonly place: LocationId;
  readonly cast: Cast;
  readonly amount: number;
  /** How many lived there when it was asked. */
  readonly heads: number;
  /** Multiplies the content's costs, in hundredths. */
  readonly costPercent: number;
  /** Which of its wordings it has. */
  readonly turn: number;
  readonly askedAt: number;
  readonly dueAt: number;
  /** In place of the content's. */
  readonly offers?: readonly Offer[];
  readonly ending?: Ending;
}

const COSTS = { goods: keyedBy("wares") };

export class Choices implements Owner {
  private readonly records = new Records<Choice>(new Map()).naming({
    topic: "choices",
    cast: CAST_MENTIONS,
    offers: { cast: CAST_MENTIONS, costs: COSTS },
    ending: { paid: COSTS },
  });
  private readonly bySettlement = new Grouping(
    () => this.records.ids(),
    (id) => this.get(id).settlement,
  );

  readonly stores: Stores = { choices: this.records };
  readonly indexes: Indexes = { bySettlement: this.bySettlement };

  add(choice: Choice): void {
    this.records.set(choice.id, choice);
    this.bySettlement.add(choice.id);
  }

  end(id: number, ending: Ending, speaker = this.get(id).speaker): Choice {
    const choice = { ...this.get(id), speaker, ending };
    this.records.set(id, choice);
    const others = this.in(choice.settlement).filter((each) => each.ending && each.id !== id);
    for (const oldest of others.slice(0, 1 - CHOICES_KEPT)) this.remove(oldest.id);
    return choice;
  }

  remove(id: number): void {
    this.bySettlement.remove(id);
    this.records.delete(id);
  }

  find(id: number): Choice | undefined {
    return this.records.get(id);
  }

  get(id: number): Choice {
    return this.records.require(id);
  }

  /** Oldest first. */
  in(settlement: SettlementId): Choice[] {
    return this.bySettlement.of(settlement).map((id) => this.get(id));
  }

  openIn(settlement: SettlementId): Choice[] {
    return this.in(settlement).filter(({ ending }) => !ending);
  }

  get all(): Choice[] {
    return this.records.ids().map((id) => this.get(id));
  }
}

// Who would speak for which work, and why. It only reasons.
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { MOST_VOICES } from "../choices/leanings.ts";
import type { Reason, Work } from "./kinds.ts";
import type { World } from "./world.ts";

export interface Plea {
  readonly person: PersonId;
  readonly work: Work;
  readonly reason: Reason;
  readonly weight: number;
  /** What put it in their mind, or NONE. */
  readonly cause: EventId;
}

function isNamedIn(names: readonly string[], { kind, text }: HistoryEvent): boolean {
  return names.some((name) => name === kind || (kind.startsWith("trouble.") && text.split(".").includes(name)));
}

export function pleasFor(world: World, settlement: SettlementId, works: readonly Work[]): Plea[] {
  const { people, agenda } = world;
  const tuning = world.catalog.tuning.works.proposals;
  const recent = world.history
    .since(settlement, agenda.tick - tuning.recent_days * TICKS_PER_DAY)
    .filter(({ tier }) => tier !== "ambient");
  const voices = people
    .residentsOf(settlement)
    .filter((person) => isGrown(world, person) && !isAfield(world, person))
    .slice(0, MOST_VOICES)
    .map((person) => ({ person, memories: world.memories.of(person, agenda.tick), traits: people.traits(person) }));

  return works.flatMap((work) =>
    work.reasons.flatMap((reason) => {
      const event = recent.find((each) => isNamedIn(reason.after, each));
      return voices.flatMap(({ person, memories, traits }): Plea[] => {
        const memory = memories.find(({ kind }) => reason.memories.includes(kind.id));
        const weight =
          (memory ? tuning.memory_weight : 0) +
          // It is everyone's, so they share its weight.
          (event ? (2 * tuning.event_weight) / voices.length : 0) +
          (traits.some(({ id }) => reason.traits.includes(id)) ? tuning.trait_weight : 0) +
          Number(reason.professions.includes(people.profession(person).id));
        const cause = memory?.event ?? event?.id ?? NONE;
        return weight > 0
          ? [{ person, work, reason, cause, weight: weight * (work.is_great ? tuning.great_weight : 1) }]
          : [];
      });
    }),
  );
}

// What comes of a wedding, a funeral or a feast.
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { daysUntilLean } from "../../kernel/content/calendar.ts";
import { mealSize } from "../../kernel/content/meals.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { soothe } from "../../kernel/mind/feelings.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import { versionOf } from "../memory/reputation.ts";
import { tell } from "../memory/rumour.ts";
import { payCost } from "../work/suppliers.ts";
import { wed } from "./courtship.ts";
import { occasionEnding } from "./hooks.ts";
import { callTogether } from "./invitations.ts";
import type { Occasion } from "./occasions.ts";
import type { World } from "./world.ts";

/** On the eve of the lean season. */
export function chanceFeast(world: World, settlement: SettlementId): void {
  const { catalog } = world;
  const { gatherings } = catalog.tuning.families;
  if (world.occasions.in(settlement).some(({ kind }) => kind === "feast")) return;
  if (daysUntilLean(catalog, world.agenda.tick) !== gatherings.feast_days_before_winter) return;
  if (
    stockOf(world, settlement, catalog.wares.food).stored <
    gatherings.feast_needs_food_days * mealsPerDay(world, settlement)
  )
    return;
  callTogether(
    world,
    settlement,
    "feast",
    [],
    world.history.allIn(settlement).findLast((id) => world.history.get(id).kind === "harvest.gathered") ?? NONE,
  );
}

/** Whoever had not heard of the death hears of it there. */
function bury(world: World, { place, cause }: Occasion, guests: readonly PersonId[]): void {
  const told = guests
    .flatMap((teller) =>
      world.memories
        .of(teller, world.agenda.tick)
        .filter(({ event }) => event === cause)
        .map((memory) => ({ teller, memory })),
    )
    .at(0);
  const { burial_comfort } = world.catalog.tuning.families.mourning;
  for (const guest of guests) {
    if (told) tell(world, told.teller, guest, told.memory, versionOf(world, told.memory));
    if (world.buildings.kind(place).has_graves) soothe(world, guest, burial_comfort);
  }
}

function riteOf({ buildings }: World, { place, isMemorial }: Occasion, guests: readonly PersonId[]): string {
  if (isMemorial) return "memorial";
  return guests.length === 0 ? "unattended" : buildings.kind(place).has_graves ? "buried" : "wayside";
}

function conclude(world: World, settlement: SettlementId, occasion: Occasion): void {
  const { kind, people, place, cause } = occasion;
  const { catalog, whereabouts } = world;

  const guests = whereabouts.boundFor(place).filter((person) => !whereabouts.isWalking(person));
  if (occasionEnding.some(world, settlement, occasion, guests)) return;
  const text = kind === "funeral" ? `funeral.${riteOf(world, occasion, guests)}` : kind;
  if (kind === "feast" && guests.length === 0) return;
  if (kind === "wedding" && !people.every((person) => guests.includes(person)))
    return callTogether(world, settlement, kind, people, cause);
  const event = recordIn(world, settlement, `gathering.${kind}`, {
    text,
    people,
    place,
    causes: [cause],
    amount: guests.length,
  });
  for (const guest of guests) {
    relieveAll(world, guest, "fellowship", 1);
    if (kind === "feast" && payCost(world, place, catalog.wares.food.id))
      relieveAll(world, guest, "food", mealSize(catalog));
  }
  if (kind === "wedding") wed(world, people, event);
  if (kind === "funeral") bury(world, occasion, guests);
}

/** The wake-up at the end of an evening. */
export function endOccasions(world: World, settlement: SettlementId): void {
  for (const occasion of world.occasions.takeEnded(settlement, world.agenda.tick))
    conclude(world, settlement, occasion);
  for (const { until } of world.occasions.in(settlement)) world.agenda.wakeBy("occasion", settlement, until);
}

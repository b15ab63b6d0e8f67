// Rejections that many commands share.
import { z } from "zod";
import type { PersonId } from "../../core/ids.ts";
import { suggestion } from "../../core/refusal.ts";
import type { Policy } from "../../world/orders/orders.ts";
import type { World } from "../../world/world.ts";
import type { Accepted, Rejection } from "../definition.ts";

export const tile = { x: z.int().describe("In tiles."), y: z.int() };

export function notFound(message: string): Rejection {
  return { code: "not_found", message };
}

export function impossible(message: string): Rejection {
  return { code: "impossible", message };
}

export function unknown(what: string, id: string, { ids }: { ids: string[] }): Rejection {
  return notFound(`There is no ${what} "${id}".${suggestion(id, ids)}`);
}

export const NO_RESIDENT = notFound("Nobody who lives in your settlement has that id.");

export function isResident({ people, settlements }: World, person: PersonId): boolean {
  return people.isAlive(person) && people.settlement(person) === settlements.players().id;
}

/** The player's standing orders. */
export function policyOf(world: World): Policy {
  return world.orders.of(world.settlements.players().id);
}

/** Accepts a change, after which the player's settlement looks at its jobs and its plans again. */
export function ordering<Result>(world: World, result: Result, change: () => void): Accepted<Result> {
  const apply = () => {
    change();
    world.signals.emit({ type: "orders_changed", settlement: world.settlements.players().id });
  };
  return { result, apply };
}

export function amending<Result>(world: World, result: Result, changes: Partial<Policy>): Accepted<Result> {
  return ordering(world, result, () => world.orders.amend(world.settlements.players().id, changes));
}

/** The list with or without one id. */
export function listing(ids: readonly string[], id: string, isListed: boolean): readonly string[] {
  return isListed === ids.includes(id) ? ids : isListed ? [...ids, id] : ids.filter((other) => other !== id);
}

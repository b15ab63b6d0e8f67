// Commands that steer what the settlement chooses to build, and where it works.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { idOf } from "../../api/references.ts";
import { overlaps } from "../../core/geometry.ts";
import { impossible, notFound, outOfRange, tile } from "../../kernel/vocabulary/rejections.ts";
import { refuseKind, refuseOnThisLand } from "../construction/commands.ts";
import { amending, ordering, policyOf, withOrWithout } from "../work/ordering.ts";
import { MOST_ZONES, ZONE_KINDS } from "../work/orders.ts";
import type { World } from "./world.ts";

const LONGEST_SIDE = 512;
const kind = z.string().describe("The id of a kind of building.");

const sponsor = defineCommand({
  name: "plans.sponsor",
  since: 1,
  description:
    "Asks for one building of a kind, ahead of whatever the settlement would choose. The settlement finds the spot, " +
    "and first builds whatever that kind depends on. Asking again with a `position` reorders what has been asked for.",
  example: `command.plans.sponsor({ kind = "tavern" })\ncommand.plans.sponsor({ kind = "school", position = 1 })`,
  arguments: z.strictObject({
    kind,
    sponsored: z.boolean().default(true).describe("False withdraws it."),
    position: z.int().min(1).optional().describe("Its place in the queue, from 1. Last unless given."),
  }),
  result: z.object({ sponsored: z.boolean() }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { kind, sponsored, position }) {
    const policy = policyOf(world);
    const others = withOrWithout(policy.sponsored, kind, false);
    const queue =
      sponsored && position
        ? others.toSpliced(position - 1, 0, kind)
        : withOrWithout(policy.sponsored, kind, sponsored);
    const forbiddenBuildings = sponsored
      ? withOrWithout(policy.forbiddenBuildings, kind, false)
      : policy.forbiddenBuildings;
    return (
      refuseKind(world, kind) ??
      (sponsored ? refuseOnThisLand(world, kind) : undefined) ??
      amending(world, { sponsored }, { sponsored: queue, forbiddenBuildings })
    );
  },
});

const forbid = defineCommand({
  name: "plans.forbid",
  since: 1,
  description: "Keeps the settlement from starting a kind of building by itself. What is begun goes on.",
  example: `command.plans.forbid({ kind = "tavern" })`,
  arguments: z.strictObject({ kind, forbidden: z.boolean().default(true).describe("False allows it again.") }),
  result: z.object({ forbidden: z.boolean() }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { kind, forbidden }) {
    const policy = policyOf(world);
    const sponsored = forbidden ? withOrWithout(policy.sponsored, kind, false) : policy.sponsored;
    return (
      refuseKind(world, kind) ??
      amending(
        world,
        { forbidden },
        { sponsored, forbiddenBuildings: withOrWithout(policy.forbiddenBuildings, kind, forbidden) },
      )
    );
  },
});

const side = z.int().min(1).max(LONGEST_SIDE);

const addZone = defineCommand({
  name: "zones.add",
  since: 1,
  description:
    'Marks out ground. The settlement builds on neither kind by itself, and nobody works in a "no_work" one.',
  example: `local home = query.settlements.list({}).items[1]
command.zones.add({ kind = "reserved", x = home.x + 8, y = home.y, width = 10, height = 6 })`,
  arguments: z.strictObject({ kind: z.enum(ZONE_KINDS), ...tile, width: side, height: side }),
  result: z.object({ zone: id }),
  rejections: ["out_of_range", "impossible"],
  prepare(world: World, { kind, x, y, width, height }) {
    const settlement = world.settlements.players().id;
    const { zones } = policyOf(world);
    const box = { left: x, top: y, right: x + width - 1, bottom: y + height - 1 };
    if (!overlaps(box, world.settlements.bounds(settlement))) return outOfRange(world, "rejection.zone.too_far");
    if (zones.length >= MOST_ZONES) return impossible(world, "rejection.zone.too_many", { most: MOST_ZONES });
    return ordering(world, { zone: world.orders.nextZoneId }, () => world.orders.addZone(settlement, { kind, ...box }));
  },
});

const removeZone = defineCommand({
  name: "zones.remove",
  since: 1,
  description: "Lifts a ban on an area, or frees reserved land.",
  example: `for _, zone in ipairs(query.work.orders({}).zones) do\n  command.zones.remove({ zone = zone.id })\nend`,
  arguments: z.strictObject({ zone: idOf("zone") }),
  result: z.object({ zone: id }),
  rejections: ["not_found"],
  prepare(world: World, { zone }) {
    const { zones } = policyOf(world);
    if (!zones.some(({ id }) => id === zone)) return notFound(world, "rejection.zone.not_found");
    return amending(world, { zone }, { zones: zones.filter(({ id }) => id !== zone) });
  },
});

export const planCommands = [sponsor, forbid, addZone, removeZone];

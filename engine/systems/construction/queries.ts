// Queries about buildings, what could be built, and where.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { middleOf, widened } from "../../core/geometry.ts";
import { type BuildingId, NONE } from "../../core/ids.ts";
import { TICKS_PER_HOUR } from "../../core/time.ts";
import { footprint, STAGES } from "../../kernel/buildings/buildings.ts";
import { FULL_BLAZE } from "../../kernel/buildings/fires.ts";
import { BIN_ROLES } from "../../kernel/content/holdings.ts";
import { householderOf } from "../../kernel/people/homes.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { titleOf } from "../../kernel/vocabulary/names.ts";
import { position, stack, stackOf, stacksHeldBy } from "../../kernel/vocabulary/shapes.ts";
import { stockOf } from "../economy/shortages.ts";
import { bedsTaken } from "../housing/beds.ts";
import { whyNotBegin } from "../work/demand.ts";
import { placement, refuseOnThisLand, refusePlacement, roadEnds, stretchesFor } from "./commands.ts";
import { boxOf, treesIn } from "./siting.ts";
import { siteCostFactor } from "./hooks.ts";
import type { World } from "./world.ts";

const size = { width: z.int(), depth: z.int() };

function workInHand(world: World, building: BuildingId): string | undefined {
  const { catalog } = world;
  const batch = world.workshops.batchAt(building);
  if (batch) {
    const hours = Math.ceil((batch.ripensAt - world.agenda.tick) / TICKS_PER_HOUR);
    return sentence(catalog, `batch.${batch.stage}`, { recipe: catalog.recipes.get(batch.recipe).name, hours });
  }
  const recipes = world.buildings.isFinished(building)
    ? catalog.holdings[world.buildings.kind(building).index].recipes
    : [];
  const reasons = recipes.map((recipe) => whyNotBegin(world, building, recipe));
  return reasons.length > 0 && reasons.every(Boolean) ? sentence(catalog, `idle.${reasons[0]}`) : undefined;
}

const buildings = defineListing({
  subject: "buildings",
  holder: "building",
  since: 1,
  holds: "Buildings, sites and heaps",
  one: "One building, even one that is gone",
  shown: "item.name, item.stage",
  filter: { field: "kind", of: (world: World, id: BuildingId) => world.buildings.kind(id).id },
  item: z
    .object({
      id,
      name: z.string(),
      kind: z.string().describe("The id of its definition."),
      kind_name: z.string(),
      family: z.string().describe("The id of one of the content's `building_families`."),
      description: z.string(),
      icon: z.string(),
      settlement: id,
      ...position,
      ...size,
      anchor: z
        .object({ x: z.int(), y: z.int() })
        .describe("The tile that `buildings.place` takes: the middle of its front wall. `x` and `y` are its centre."),
      stage: z.enum(STAGES),
      finished: z.boolean().describe("Standing, and in use."),
      progress: fraction,
      condition: fraction,
      fire: z.number().optional().describe("How fiercely it is on fire, up to 1."),
      upgrades_to: z.string().optional(),
      beds: z.int().optional(),
      beds_taken: z.int().optional().describe("Children take none. It is more than `beds` in a crowded home."),
      household: id.optional().describe("Who has it to themselves. Nil for a block, which many households share."),
      households: z.array(id).describe("All whose home it is, without lodgers."),
      lit: z.boolean().optional().describe("Whether its hearth burns, if it has one."),
      making: z.string().optional().describe("The batch in hand, or why none can be begun, as a sentence."),
      coins: z.int(),
      holds: z
        .array(stack.extend({ capacity: z.int(), reserved: z.int(), role: z.enum(BIN_ROLES) }))
        .describe("Each good or group that it is meant to hold. A heap has none."),
      contents: z.array(stack).describe("Each good that is in it."),
      present: z.array(id).describe("The people who are at it now."),
      animals: z.array(id),
      jobs: z.array(id).describe("Open or not."),
    })
    .meta({ title: "Building" }),
  idsIn: (world: World, settlement) => world.buildings.allIn(settlement),
  exists: (world: World, id) => world.buildings.has(id),
  snapshot(world: World, id) {
    const { buildings, whereabouts } = world;
    const kind = buildings.kind(id);
    const settlement = world.places.settlement(id);
    const fire = world.fires.at(id);
    const isInUse = (buildings.isFinished(id) || buildings.isSite(id)) && kind.ground !== "loose";
    return {
      id,
      name: titleOf(world, id),
      kind: kind.id,
      kind_name: kind.name,
      family: kind.family,
      description: kind.description,
      icon: kind.icon,
      settlement,
      ...middleOf(boxOf(world, id)),
      anchor: { ...world.places.position(id) },
      width: kind.width,
      depth: kind.depth,
      stage: STAGES[buildings.stage(id)],
      finished: buildings.isFinished(id),
      progress: rounded(buildings.progress(id)),
      condition: rounded(buildings.condition(id)),
      fire: fire && fire.strength / FULL_BLAZE,
      upgrades_to: kind.upgrades_to,
      beds: kind.beds,
      beds_taken: kind.beds && bedsTaken(world, id),
      household: householderOf(world, id),
      households: [...world.households.livingIn(id)],
      lit: kind.hearth && buildings.isLit(id),
      making: workInHand(world, id),
      coins: world.money.held(id),
      holds: (isInUse ? buildings.bins(id).all : []).map(({ ware, capacity, role }) => ({
        ...stackOf(ware, world.goods.heldOf(id, ware)),
        capacity,
        reserved: ware.goods.reduce((sum, good) => sum + world.claims.reserved(id, good), 0),
        role,
      })),
      contents: stacksHeldBy(world, id),
      present: whereabouts.boundFor(id).filter((person) => !whereabouts.isWalking(person)),
      animals: world.animals.in(settlement).flatMap((animal) => (animal.shelter === id ? animal.id : [])),
      jobs: world.work.jobsAt(id).map((job) => job.id),
    };
  },
});

const kinds = defineQuery({
  name: "buildings.kinds",
  since: 1,
  description: "What can be built, and how the player's settlement stands for each.",
  example: `for _, kind in ipairs(query.buildings.kinds({}).items) do\n  print(kind.family, kind.name, kind.standing)\nend`,
  arguments: z.strictObject(paging),
  result: pageSchema(
    z
      .object({
        id: z.string(),
        name: z.string(),
        icon: z.string(),
        description: z.string(),
        family: z.string().describe("The id of one of the content's `building_families`."),
        ...size,
        is_road: z.boolean().describe("A road or a bridge, which `roads.place` lays."),
        labour_hours: z.number(),
        materials: z.array(stack.extend({ stored: z.int() })),
        recipes: z.array(z.object({ name: z.string(), inputs: z.array(stack), outputs: z.array(stack) })),
        standing: z.int().describe("How many there are."),
        suits_land: z.boolean().describe("Whether it can be built on this land at all."),
        unsuited: z.string().optional().describe("Why not, as a sentence."),
      })
      .meta({ title: "BuildingKind" }),
  ),
  run(world: World, given) {
    const { catalog } = world;
    const settlement = world.settlements.players().id;
    const buildable = catalog.buildings.all.filter((kind) => kind.is_buildable);
    const stacks = (byId: Record<string, number>, factor = 1) =>
      catalog.wares.amounts(byId).map(({ ware, amount }) => stackOf(ware, Math.ceil(amount * factor)));
    return page(buildable, given, (kind) => {
      const { id, name, icon, description, family, width, depth } = kind;
      const unsuited = refuseOnThisLand(world, id)?.message;
      const factor = siteCostFactor.first(world, settlement, kind) ?? 1;
      return {
        id,
        name,
        icon,
        description,
        family,
        width,
        depth,
        suits_land: unsuited === undefined,
        unsuited,
        labour_hours: kind.labour_hours * factor,
        is_road: kind.ground === "road" || kind.ground === "bridge",
        materials: stacks(kind.materials, factor).map((each) => ({
          ...each,
          stored: stockOf(world, settlement, catalog.wares.get(each.good)).stored,
        })),
        recipes: catalog.holdings[kind.index].recipes.map(({ name, inputs, outputs }) => ({
          name,
          inputs: stacks(inputs),
          outputs: stacks(outputs),
        })),
        standing: world.buildings.standingIn(settlement).filter((building) => world.buildings.kind(building) === kind)
          .length,
      };
    });
  },
});

const verdict = { allowed: z.boolean(), reason: z.string().optional().describe("Why not, as a sentence.") };

const preview = defineQuery({
  name: "buildings.preview",
  since: 1,
  description: "What `buildings.place` would make of a spot. Nil if there is no such kind.",
  example: `local home = query.settlements.list({}).items[1]\nprint(query.buildings.preview({ kind = "hut", x = home.x, y = home.y }).reason)`,
  arguments: placement.extend({ replaces: id.optional().describe("For `buildings.rebuild`. Its spot is then used.") }),
  result: z
    .object({
      ...verdict,
      left: z.int(),
      top: z.int(),
      ...size,
      trees: z.int().describe("How many would have to be cleared."),
    })
    .meta({ title: "Preview" })
    .optional(),
  run(world: World, { kind: id, replaces = 0, ...spot }) {
    const kind = world.catalog.buildings.find(id);
    if (!kind) return undefined;
    const replaced = world.buildings.exists(replaces) ? replaces : NONE;
    const at = replaced === NONE ? spot : world.places.position(replaced);
    const reason = refusePlacement(world, id, at, replaced)?.message;
    const box = footprint(kind, at);
    return {
      allowed: !reason,
      reason,
      left: box.left,
      top: box.top,
      width: kind.width,
      depth: kind.depth,
      trees: reason ? 0 : treesIn(world, widened(box, 1)),
    };
  },
});

const roadPreview = defineQuery({
  name: "roads.preview",
  since: 1,
  description: "What `roads.place` would make of two points.",
  example: `local home = query.settlements.list({}).items[1]
print(query.roads.preview({ from = { x = home.x, y = home.y + 6 }, to = { x = home.x + 40, y = home.y + 6 } }).allowed)`,
  arguments: roadEnds,
  result: z
    .object({
      ...verdict,
      labour_hours: z.number(),
      stretches: z.array(z.object({ ...roadEnds.shape, bridge: z.boolean() })),
    })
    .meta({ title: "RoadPreview" }),
  run(world: World, ends) {
    const plan = stretchesFor(world, ends);
    if (!Array.isArray(plan)) return { allowed: false, reason: plan.message, labour_hours: 0, stretches: [] };
    return {
      allowed: true,
      labour_hours: plan.reduce((sum, { kind }) => sum + kind.labour_hours, 0),
      stretches: plan.map(({ kind, from, to }) => ({
        from: { ...from },
        to: { ...to },
        bridge: kind.ground === "bridge",
      })),
    };
  },
});

export const buildingQueries = [...buildings, kinds, preview, roadPreview];

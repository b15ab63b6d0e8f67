// Queries about quality and heirlooms.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import type { PersonId } from "../../core/ids.ts";
import { GEAR_SLOTS, FINEST } from "../../kernel/content/goods-schema.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { holdersIn } from "../../kernel/goods/books.ts";
import { priceByQuality, qualityAmong, serviceByQuality } from "../../kernel/goods/quality.ts";
import { FIRST_PERSON, line, stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { givesQuality, handiworkOf } from "../economy/workmanship.ts";
import type { Heirloom } from "../families/heirlooms.ts";
import { gradeOf } from "./kinds.ts";
import { goodOf, wornBy, worthOf } from "./masterworks.ts";
import { historyOf, nameOf } from "./words.ts";
import type { World } from "./world.ts";

const graded = {
  quality: z.int().describe("From 0 to 100. 50 is ordinary."),
  grade_id: z.string().optional(),
  grade_name: z.string().optional(),
};

const lot = stack
  .extend({
    ...graded,
    price_factor: z.number(),
    service_factor: z.number().optional().describe("For gear: on what it adds, and on how long it lasts."),
  })
  .meta({ title: "GradedLot" });

function gradeFields({ catalog }: World, quality: number) {
  const grade = gradeOf(catalog, quality);
  return { quality, grade_id: grade?.id, grade_name: grade?.name };
}

function lotOf(world: World, good: Good, amount: number, quality: number): z.output<typeof lot> {
  return {
    ...stackOf(good, amount),
    ...gradeFields(world, quality),
    price_factor: rounded(priceByQuality(world.catalog, quality)),
    service_factor: good.equips && rounded(serviceByQuality(world.catalog, quality)),
  };
}

const held = defineQuery({
  name: "quality.held",
  since: 1,
  description: "The quality of the goods in a building, in someone's hands, or in a whole settlement.",
  example: `for _, lot in ipairs(query.quality.held({}).items) do\n  print(lot.text, lot.quality, lot.grade_name)\nend`,
  arguments: z.strictObject({ holder: id.optional().describe("The player's settlement unless given.") }),
  result: z.object({ items: z.array(lot).describe("Only goods that have a quality.") }),
  run(world: World, { holder = world.settlements.players().id }) {
    const holders = world.settlements.has(holder)
      ? holdersIn(world, holder)
      : world.goods.holders.filter((each) => each === holder);
    const items = world.catalog.goods.all.flatMap((good) => {
      const amount = good.has_quality ? holders.reduce((sum, each) => sum + world.goods.held(each, good), 0) : 0;
      return amount > 0 ? lotOf(world, good, amount, qualityAmong(world, holders, good)) : [];
    });
    return { items };
  },
});

const worker = defineQuery({
  name: "quality.worker",
  since: 1,
  description: "How good someone's gear is, and how good their own work. Nil if there is no such living person.",
  example: `${FIRST_PERSON}\nfor _, trade in ipairs(query.quality.worker({ id = id }).trades) do\n  print(trade.name, trade.quality)\nend`,
  arguments: byId,
  result: z
    .object({
      gear: z.array(lot.extend({ heirloom_name: z.string().optional().describe("If it is a masterwork.") })),
      trades: z
        .array(
          z.object({
            id: z.string(),
            name: z.string(),
            icon: z.string(),
            ...graded,
            from_skill: z.int().describe("Points of that quality."),
            from_tool: z.int(),
            is_master: z.boolean().describe("Whether they have the skill for a masterwork."),
          }),
        )
        .describe("What they would make of ordinary materials, in each trade whose goods have a quality."),
    })
    .optional(),
  run(world: World, { id: person }) {
    const { workers, catalog } = world;
    if (!world.people.isAlive(person)) return undefined;
    const gear = GEAR_SLOTS.flatMap((slot) => {
      const [good, heirloom] = [workers.wearing(person, slot, world.agenda.tick), wornBy(world, person, slot)];
      if (!good) return [];
      const heirloom_name = heirloom && goodOf(world, heirloom) === good ? nameOf(world, heirloom) : undefined;
      return { ...lotOf(world, good, 1, workers.gearQuality(person, slot)), heirloom_name };
    });
    const plied = new Set(catalog.recipes.all.filter((each) => givesQuality(world, each)).map(({ trade }) => trade));
    const trades = catalog.trades.all
      .filter((trade) => plied.has(trade.id))
      .map((trade) => {
        const { quality, skill, tool } = handiworkOf(world, person, trade);
        return {
          id: trade.id,
          name: trade.name,
          icon: trade.icon,
          ...gradeFields(world, Math.min(FINEST, Math.round(quality))),
          from_skill: Math.round(skill),
          from_tool: Math.round(tool),
          is_master: workers.skill(person, trade) >= catalog.tuning.masterworks.from_rank,
        };
      });
    return { gear, trades };
  },
});

const heirloom = z
  .object({
    kind_id: z.string().describe("With `holder`, it names this one to a command."),
    name: z.string(),
    icon: z.string(),
    description: z.string(),
    holder: id,
    first: id.describe("Whose it was first. That is a masterwork's maker."),
    former: z.array(id).describe("Those who had it before, oldest first."),
    good_id: z.string().optional().describe("What it is, if it is a masterwork."),
    is_worn: z.boolean(),
    worth: z.int().describe("In coins."),
    history: z.array(line).describe("How a masterwork was made, and what it has been used for."),
  })
  .meta({ title: "Heirloom" });

function snapshotOf(world: World, holder: PersonId, each: Heirloom): z.output<typeof heirloom> {
  const [{ icon, description }, good] = [world.catalog.heirlooms.get(each.kind), goodOf(world, each)];
  return {
    kind_id: each.kind,
    name: nameOf(world, each),
    icon,
    description,
    holder,
    first: each.first,
    former: [...each.former],
    good_id: good?.id,
    is_worn: good?.equips !== undefined && wornBy(world, holder, good.equips.slot) === each,
    worth: worthOf(world, each),
    history: historyOf(world, each),
  };
}

const heirlooms = defineQuery({
  name: "heirlooms.list",
  since: 1,
  description: "The heirlooms of the player's people, or of one person. Masterworks are among them.",
  example: `for _, heirloom in ipairs(query.heirlooms.list({}).items) do\n  print(heirloom.name, heirloom.worth)\nend`,
  arguments: z.strictObject({ person: id.optional(), ...paging }),
  result: pageSchema(heirloom),
  run(world: World, given) {
    const { people } = world;
    const holders =
      given.person === undefined
        ? people.residentsOf(world.settlements.players().id)
        : world.heirlooms.holders.filter((holder) => holder === given.person);
    const all = holders.flatMap((holder) => world.heirlooms.of(holder).map((each) => ({ holder, each })));
    return page(all, given, ({ holder, each }) => snapshotOf(world, holder, each));
  },
});

export const craftQueries = [held, worker, heirlooms];

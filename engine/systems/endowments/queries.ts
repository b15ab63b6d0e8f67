// What a settlement's land is rich in and lacks, for those who ask.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import type { SettlementId } from "../../core/ids.ts";
import { LEVELS, levelOf } from "./levels.ts";
import type { World } from "./world.ts";

const mentioned = z.array(z.object({ id: z.string(), name: z.string(), icon: z.string() }));

export const endowmentShape = z
  .object({
    id: z.string(),
    name: z.string().describe("Such as Soil."),
    icon: z.string(),
    level_id: z.enum(LEVELS),
    is_rare: z.boolean().describe("Every land lacks it but those that are rich in it."),
    title: z.string().optional().describe("Such as Deep soil. Nil unless it sets this land apart."),
    description: z.string().optional(),
    crops: z.number().describe("A factor on what fields give."),
    opens: mentioned.describe("Kinds of building that need such land."),
    rules_out: mentioned.describe("Kinds of building that cannot be built on it."),
    goods: mentioned.describe("What is worth selling if it is rich, or buying if it is lacking."),
  })
  .meta({ title: "Endowment" });

/** Riches, then lacks, and then the rest. */
export function endowmentsOf(world: World, settlement: SettlementId): z.output<typeof endowmentShape>[] {
  const { catalog } = world;
  const mention = ({ id, name, icon }: { id: string; name: string; icon: string }) => ({ id, name, icon });
  const draw = world.endowedLands.of(settlement);
  const all = catalog.endowments.all.map((each) => {
    const level = levelOf(world, settlement, each);
    const extreme = level !== "ordinary" && draw?.[level].includes(each.id) ? each[level] : undefined;
    return {
      ...mention(each),
      level_id: level,
      is_rare: each.is_rare,
      title: extreme?.name,
      description: extreme?.description,
      crops: extreme?.crops ?? 1,
      opens: extreme?.opens.map((kind) => mention(catalog.buildings.get(kind))) ?? [],
      rules_out: extreme?.rules_out.map((kind) => mention(catalog.buildings.get(kind))) ?? [],
      goods: extreme?.goods.map((good) => mention(catalog.goods.get(good))) ?? [],
    };
  });
  return LEVELS.flatMap((level) => all.filter(({ level_id }) => level_id === level));
}

const endowments = defineQuery({
  name: "land.endowments",
  since: 1,
  description: "What a settlement's land is rich in and what it lacks, of every endowment. Riches come first.",
  example: `for _, each in ipairs(query.land.endowments({}).items) do\n  print(each.id, each.level_id)\nend`,
  arguments: z.strictObject({ settlement: id.optional().describe("The player's unless given.") }),
  result: z.object({ items: z.array(endowmentShape).describe("Empty if there is no such settlement.") }),
  run(world: World, { settlement = world.settlements.players().id }) {
    return { items: world.settlements.has(settlement) ? endowmentsOf(world, settlement) : [] };
  },
});

export const endowmentQueries = [endowments];

// What one person, or a whole settlement, has lately eaten.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id } from "../../api/paging.ts";
import type { PersonId } from "../../core/ids.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { stockOf } from "../economy/shortages.ts";
import type { Diet, FoodGroup } from "./kinds.ts";
import { groupOf, varietyOf } from "./variety.ts";
import type { World } from "./world.ts";

const variety = z.number().describe("Equal shares of three groups make 3.");
const share = z.object({ group_id: z.string(), name: z.string(), icon: z.string(), percent: z.int() });
const diet = z
  .object({
    diet_id: z.string(),
    name: z.string(),
    variety: z.number().describe("The least that it takes."),
    illness: z.number().describe("This and the next two are factors."),
    healing: z.number(),
    pace: z.number(),
  })
  .meta({ title: "Diet" });

function meanOver(people: readonly PersonId[], valueOf: (person: PersonId) => number): number {
  return people.reduce((sum, person) => sum + valueOf(person), 0) / Math.max(1, people.length);
}

function varietyAmong(world: World, people: readonly PersonId[]): number {
  return Math.floor(10 * meanOver(people, (person) => varietyOf(world, person))) / 10;
}

function shareAmong({ diets }: World, people: readonly PersonId[], group: FoodGroup): z.output<typeof share> {
  const percent = Math.round(100 * meanOver(people, (person) => diets.shareOf(person, group)));
  return { group_id: group.id, name: group.name, icon: group.icon, percent };
}

function dietInWords({ id, name, variety, illness, healing, pace }: Diet): z.output<typeof diet> {
  return { diet_id: id, name, variety, illness, healing, pace };
}

const get = defineQuery({
  name: "diet.get",
  since: 1,
  description:
    "What someone has lately eaten. Nil if the id names nobody living, or they have eaten nothing that counts.",
  example: `local eaten = query.diet.get({ id = query.people.list({}).items[1].id })\nprint(eaten and eaten.variety)`,
  arguments: byId,
  result: z
    .object({
      variety,
      diet: diet.optional().describe("It is judged once a day. Nil until they have eaten enough to tell."),
      groups: z.array(share).describe("The largest first, without those that they have not eaten."),
    })
    .meta({ title: "Eaten" })
    .optional(),
  run(world: World, { id: person }) {
    if (!world.people.isAlive(person) || varietyOf(world, person) === 0) return undefined;
    const judged = world.diets.of(person);
    return {
      variety: varietyAmong(world, [person]),
      diet: judged && dietInWords(judged),
      groups: world.catalog.food_groups.all
        .map((group) => shareAmong(world, [person], group))
        .filter(({ percent }) => percent > 0)
        .sort((first, second) => second.percent - first.percent),
    };
  },
});

const summary = defineQuery({
  name: "diet.summary",
  since: 1,
  description: "What a settlement's residents have lately eaten, and what is in store. Nil if the id names none.",
  example: `for _, group in ipairs(query.diet.summary({}).groups) do\n  print(group.name, group.percent, group.stored)\nend`,
  arguments: z.strictObject({ settlement: id.optional().describe("The player's unless given.") }),
  result: z
    .object({
      variety,
      groups: z.array(share.extend({ stored: z.int(), goods: z.array(z.string()).describe("Their ids.") })),
      diets: z.array(diet.extend({ people: z.int() })),
    })
    .meta({ title: "DietSummary" })
    .optional(),
  run(world: World, given) {
    const { catalog, diets } = world;
    const settlement = settlementsIn(world, given.settlement).at(0);
    if (settlement === undefined) return undefined;
    const eaters = world.people.residentsOf(settlement).filter((person) => diets.mealsOf(person) > 0);
    return {
      variety: varietyAmong(world, eaters),
      groups: catalog.food_groups.all.map((group) => {
        const goods = catalog.wares.food.goods.filter((good) => groupOf(catalog, good) === group);
        const stored = goods.reduce((sum, good) => sum + stockOf(world, settlement, catalog.wares.of(good)).stored, 0);
        return { ...shareAmong(world, eaters, group), stored, goods: goods.map(({ id }) => id) };
      }),
      diets: catalog.diets.all.map((each) => ({
        ...dietInWords(each),
        people: eaters.filter((person) => diets.of(person) === each).length,
      })),
    };
  },
});

export const dietQueries = [get, summary];

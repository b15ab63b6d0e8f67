// Content about what a land may be rich in, or lack.
import { z } from "zod";
import { contentId, fraction, icon, named, plainId } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";

const ids = z.array(contentId).default([]);
const perResidents = z.record(contentId, z.number().min(0)).default({});

const extreme = z.strictObject({
  name: wording(z.string().min(1)).describe("Such as Deep soil."),
  description: wording(z.string()),
  sources: perResidents.describe("One of each for every so many residents, in place of the scenario's. 0 is none."),
  animals: perResidents.describe("The same, for the animals that the settlers bring."),
  crops: z.number().min(0.1).max(4).default(1).describe("A factor on what fields give."),
  trees: fraction.default(1).describe("The share of the trees around the settlement that stand, outside its groves."),
  opens: ids.describe("Kinds of building. One that any endowment opens can be built only where one does."),
  rules_out: ids.describe("Kinds of building that cannot be built on such land."),
  leans: z
    .record(contentId, z.number().min(0).max(10))
    .default({})
    .describe("By domain, a factor on how much its people care for it."),
  fine: ids.describe("Goods that are better stuff here, so that what is made of them has a higher quality."),
  goods: ids.describe("On rich land, the goods that are worth selling. On land that lacks, those worth buying."),
});
export type Extreme = z.output<typeof extreme>;

export const endowment = z
  .strictObject({
    ...named,
    icon,
    gives: z
      .array(plainId)
      .default([])
      .describe("Necessities, such as `food`. A land lacks at most half of the endowments that give each."),
    rich: extreme.optional().describe("No land is rich in it unless given."),
    lacking: extreme
      .extend({ made_up_by: ids.describe("Endowments. A land that lacks this is rich in one of them.") })
      .optional()
      .describe("No land is drawn as lacking it unless given."),
    is_rare: z.boolean().default(false).describe("A land that is not rich in it has none."),
  })
  .describe("Something that a land may be rich in or lack, such as timber or salt.");

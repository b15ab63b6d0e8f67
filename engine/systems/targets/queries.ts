// How each target stands, and what holds it up.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging } from "../../api/paging.ts";
import { inSentence, sentence } from "../../api/phrases.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { bottleneckOf } from "../economy/bottlenecks.ts";
import { stockOf } from "../economy/shortages.ts";
import { blockerOf } from "../work/blockers.ts";
import { whyNotBegin } from "../work/demand.ts";
import { blockerText } from "../work/job-words.ts";
import { type Lack, lacksOf, roomFor, siteFor } from "./lacks.ts";
import type { Target } from "./targets.ts";
import type { World } from "./world.ts";

const HOLDUPS = ["maker", "room", "yield", "season", "inputs", "supply", "hands"] as const;

const holdup = z.object({
  cause_id: z.enum(HOLDUPS),
  text: z.string(),
  kind_id: z.string().optional().describe("The kind of building that would help."),
  building: id.optional().describe("The site that will help, or the building that is held up."),
});
type Holdup = z.output<typeof holdup>;

function lackInWords(world: World, home: SettlementId, ware: Ware, lack: Lack): Holdup {
  const { catalog } = world;
  const site = siteFor(world, home, lack);
  const proposals = world.assessments.of(home).proposals.filter(({ kind }) => lack.kinds.some(({ id }) => id === kind));
  const proposal = proposals.find(({ obstacle }) => !obstacle) ?? proposals.at(0);
  const kind = site ? world.buildings.kind(site) : proposal ? catalog.buildings.get(proposal.kind) : lack.kinds.at(0);
  const wanted = catalog.wares.find(proposal?.ware ?? "");
  const planned = proposal?.obstacle ? (wanted ? "waiting" : "barred") : "planned";
  const remedy = site ? "begun" : proposal ? planned : kind ? "unplanned" : "none";
  const values = {
    building: inSentence(catalog, kind?.name),
    good: inSentence(catalog, wanted?.name),
    room: roomFor(world, home, ware),
  };
  const sentences = [`target.lacks.${lack.of}`, `target.remedy.${remedy}`].map((id) => sentence(catalog, id, values));
  return { cause_id: lack.of, text: sentences.join(" "), kind_id: kind?.id, building: site };
}

function heldAtWorkshops(world: World, home: SettlementId, ware: Ware): Holdup | undefined {
  const { catalog, buildings } = world;
  const makers = world.directories
    .of(home)
    .makersOf(ware)
    .flatMap((building) =>
      catalog.holdings[buildings.kind(building).index].recipes
        .filter(({ index }) => catalog.ingredients[index].outputs.some((output) => output.ware.overlaps(ware)))
        .map((recipe) => ({ building, recipe })),
    );
  for (const { building } of makers) {
    const job = world.work.jobAt(building, "craft");
    const blocker = job && blockerOf(world, job);
    if (!blocker) continue;
    const values = { place: mention(world, building), why: blockerText(world, blocker) };
    return { cause_id: "inputs", text: sentence(catalog, "target.held_at", values), building };
  }
  const isOutOfSeason = ({ building, recipe }: (typeof makers)[number]) =>
    !world.workshops.batchAt(building) && whyNotBegin(world, building, recipe) === "season";
  return makers.length > 0 && makers.every(isOutOfSeason)
    ? { cause_id: "season", text: sentence(catalog, "target.season") }
    : undefined;
}

function heldAtStores(world: World, home: SettlementId, ware: Ware): Holdup | undefined {
  const { blocker, job, kind } = bottleneckOf(world, home, ware) ?? {};
  if (blocker) return { cause_id: "supply", text: blockerText(world, blocker), building: job?.building };
  return kind === "labour" || kind === "hauling"
    ? { cause_id: "hands", text: sentence(world.catalog, "target.hands") }
    : undefined;
}

function holdupsOf(world: World, home: SettlementId, target: Target): Holdup[] {
  const ware = world.catalog.wares.get(target.ware);
  const lacks = lacksOf(world, home, target);
  const worded = lacks.map((lack) => lackInWords(world, home, ware, lack));
  if (target.isMet || lacks.at(0)?.of === "maker") return worded;
  const other = heldAtWorkshops(world, home, ware) ?? heldAtStores(world, home, ware);
  return other ? [...worded, other] : worded;
}

export const targetsQuery = defineQuery({
  name: "goods.targets",
  since: 1,
  description: "The stock targets of the player's settlement, in the order in which they were set.",
  example:
    "for _, target in ipairs(query.goods.targets({}).items) do\n  print(target.name, target.stock, target.amount)\nend",
  arguments: z.strictObject({ good: z.string().optional().describe("Only that of this good or group."), ...paging }),
  result: pageSchema(
    z
      .object({
        good: z.string().describe("The id of a good or a group."),
        name: z.string(),
        icon: z.string(),
        amount: z.int(),
        stock: z.int().describe("In stores and workshops. What is in homes or in hand does not count."),
        room: z.int().describe("How much there is room for."),
        is_met: z.boolean().describe("Work on it has stopped, until the stock falls some way below the target."),
        holdups: z.array(holdup).describe("The most pressing first. With none, the work is going on."),
      })
      .meta({ title: "StockTarget" }),
  ),
  run(world: World, given) {
    const home = world.settlements.players().id;
    const targets = world.targets.in(home).filter(({ ware }) => ware === (given.good ?? ware));
    return page(targets, given, (target) => {
      const ware = world.catalog.wares.get(target.ware);
      return {
        good: ware.id,
        name: ware.name,
        icon: ware.icon,
        amount: target.amount,
        stock: stockOf(world, home, ware).stored,
        room: roomFor(world, home, ware),
        is_met: target.isMet,
        holdups: holdupsOf(world, home, target),
      };
    });
  },
});

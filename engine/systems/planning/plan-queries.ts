// Queries about a settlement's development plan.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { inSentence, sentence } from "../../api/phrases.ts";
import { NONE, type SettlementId } from "../../core/ids.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { mention, wareName } from "../../kernel/vocabulary/names.ts";
import type { Proposal } from "../work/assessments.ts";
import { survey } from "./survey.ts";
import type { World } from "./world.ts";

const filters = z.strictObject({ settlement: id.optional().describe("The player's unless given."), ...paging });

function reasonFor(
  world: World,
  { domain = "", leadsTo = "", replaces, downstream, score, target }: Proposal,
  isSponsored: boolean,
): string {
  const { catalog } = world;
  const [lack, building] = [
    catalog.domains.find(domain)?.lack,
    inSentence(world.catalog, catalog.buildings.find(leadsTo)?.name),
  ];
  if (isSponsored) return sentence(catalog, "proposal.sponsored");
  if (target !== undefined)
    return sentence(catalog, "proposal.target", { good: inSentence(catalog, catalog.wares.find(target)?.name) });
  if (replaces !== NONE) return sentence(catalog, "proposal.upgrade", { place: mention(world, replaces) });
  if (building && 2 * downstream > score) return sentence(catalog, "proposal.supply", { building });
  return lack ? sentence(catalog, "proposal.lack", { lack }) : sentence(catalog, "proposal.own_sake");
}

const proposal = z
  .object({
    kind: z.string().describe("The id of a kind of building."),
    name: z.string(),
    icon: z.string(),
    score: z.number().describe("`need` times `leaning` times `thrift`, plus `downstream`."),
    need: z.number().describe("How much the lacks that it would ease press."),
    leaning: z.number().describe("What these people make of it, by their traits. 1 is indifference."),
    thrift: z.number().describe("Lower the more that it costs."),
    downstream: z.number().describe("What it gains by making another proposal possible."),
    worthwhile: z.boolean().describe("Whether the settlement would start it unasked, once it had hands free."),
    sponsored: z.boolean(),
    forbidden: z.boolean(),
    sponsor: id.describe("The household or settlement that would fund it."),
    reason: z.string(),
    blocked: z.string().optional().describe("What stands in its way, as a sentence."),
  })
  .meta({ title: "Proposal" });

function snapshotOf(world: World, settlement: SettlementId, each: Proposal): z.output<typeof proposal> {
  const { catalog } = world;
  const { name, icon } = catalog.buildings.get(each.kind);
  const sponsored = world.orders.of(settlement).sponsored.includes(each.kind);
  const [score, need, leaning, thrift, downstream] = [
    each.score,
    each.need,
    each.leaning,
    each.thrift,
    each.downstream,
  ].map((value) => value / 1000);
  return {
    kind: each.kind,
    name,
    icon,
    score,
    need,
    leaning,
    thrift,
    downstream,
    sponsored,
    sponsor: each.sponsor,
    worthwhile: score >= catalog.tuning.worth_building,
    forbidden: each.obstacle === "forbidden",
    reason: reasonFor(world, each, sponsored),
    blocked:
      each.obstacle &&
      sentence(catalog, `obstacle.${each.obstacle}`, {
        good: wareName(world, each.ware),
        rival: inSentence(catalog, catalog.buildings.recall(each.rival ?? "")?.name),
      }),
  };
}

export const planQueries = [
  defineQuery({
    name: "plans.list",
    since: 1,
    description:
      "What a settlement might build next: what the player has asked for, and then the best. It is redrawn daily, and after each order.",
    example: `for _, proposal in ipairs(query.plans.list({}).items) do\n  print(proposal.name, proposal.score, proposal.blocked or proposal.reason)\nend`,
    arguments: filters,
    result: pageSchema(proposal),
    run(world: World, given) {
      const [settlement = NONE] = settlementsIn(world, given.settlement);
      return page(world.assessments.of(settlement).proposals, given, (each) => snapshotOf(world, settlement, each));
    },
  }),
  defineQuery({
    name: "plans.domains",
    since: 1,
    description: "What a settlement wants enough of, and how many of its people each serves.",
    example: `for _, domain in ipairs(query.plans.domains({}).items) do\n  print(domain.name, domain.served, domain.wanted)\nend`,
    arguments: filters,
    result: pageSchema(
      z
        .object({
          id: z.string(),
          name: z.string(),
          icon: z.string(),
          wanted: z.int().describe("The residents."),
          served: z.int(),
          promised: z.int().describe("With what is being built."),
          leaning: z.number().describe("How much these people care for it. 1 is ordinary."),
        })
        .meta({ title: "Domain" }),
    ),
    run(world: World, given) {
      const [settlement = NONE] = settlementsIn(world, given.settlement);
      const wanted = world.people.residentsOf(settlement).length;
      return page(
        settlement === NONE ? [] : survey(world, settlement),
        given,
        ({ domain: { id, name, icon }, served, promised, leaning }) => ({
          id,
          name,
          icon,
          wanted,
          served,
          promised,
          leaning: rounded(leaning),
        }),
      );
    },
  }),
];

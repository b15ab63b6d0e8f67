// Commands that begin a work, and that bring proposals out of their turn.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { asSentence, textOf } from "../../api/phrases.ts";
import { settlementName } from "../../kernel/vocabulary/names.ts";
import { impossible, impossibleInWords, tile, unknown } from "../../kernel/vocabulary/rejections.ts";
import { refusalAt } from "../construction/siting.ts";
import { Means } from "./means.ts";
import { obstacleTo, siteFor } from "./obstacles.ts";
import { bringProposals } from "./proposals.ts";
import { beginWork } from "./raising.ts";
import { allWorks, hasLargeWorks } from "./standing.ts";
import { obstacleInWords } from "./words.ts";
import type { World } from "./world.ts";

const begin = defineCommand({
  name: "works.begin",
  since: 1,
  description:
    "Marks out a large or a great work, and has whatever makes its materials built. With no spot, it goes where the villagers would put it.",
  example: `local result, rejection = command.works.begin({ work = "school" })\nprint(result and result.building or rejection.message)`,
  arguments: z.strictObject({ work: z.string().describe("Its id."), x: tile.x.optional(), y: tile.y.optional() }),
  result: z.object({ building: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { work: name, x, y }) {
    const works = allWorks(world.catalog);
    const work = works.find((each) => each.id === name);
    if (!work) return unknown(world, "works.unknown", name, { ids: works.map((each) => each.id) });
    if ((x === undefined) !== (y === undefined)) return impossible(world, "works.half_a_spot");
    const obstacle = obstacleTo(world, work, new Means(world));
    const at = obstacle ? undefined : x !== undefined && y !== undefined ? { x, y } : siteFor(world, work);
    if (!at) return impossibleInWords(textOf(asSentence(obstacleInWords(world, work, obstacle ?? { why: "room" }))));
    const settlement = world.settlements.players();
    const refusal = refusalAt(world, settlement, world.catalog.buildings.get(work.building), at);
    if (refusal) return impossible(world, `site.${refusal}`, { settlement: settlementName(world, settlement) });
    return {
      result: { building: world.ids.latest + 1 },
      apply: () => beginWork(world, work, { text: "project.started.sponsored", at }),
    };
  },
});

const propose = defineCommand({
  name: "dev.bring_proposals",
  since: 1,
  description: "Has people come with rival proposals at once, if at least two have a work to speak for.",
  example: `local _, rejection = dev.bring_proposals({})\nprint(rejection and rejection.message)`,
  arguments: z.strictObject({}),
  result: z.object({}),
  rejections: ["impossible"],
  prepare(world: World) {
    const { id: settlement } = world.settlements.players();
    if (!hasLargeWorks(world, settlement)) return impossible(world, "works.obstacle.off");
    return { result: {}, apply: () => bringProposals(world, settlement) };
  },
});

export const workCommands = [begin, propose];

// What someone brings to work.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id, rounded } from "../../api/paging.ts";

import { stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { paceOf } from "./effort.ts";
import type { World } from "./world.ts";

export const workerQueries = [
  defineQuery({
    name: "people.work",
    since: 1,
    description: "Someone's skills, gear, coin and orders. Nil if the id names no living person.",
    example: `for _, trade in ipairs(query.people.work({ id = query.people.list({}).items[1].id }).trades) do
  print(trade.name, trade.skill, trade.pace)
end`,
    arguments: byId,
    result: z
      .object({
        assignment: id.optional().describe("The job that the player has made theirs."),
        coins: z.int(),
        gear: z.array(stack),
        trades: z.array(
          z.object({
            id: z.string(),
            name: z.string(),
            icon: z.string(),
            skill: z.number().describe("From 0 to 10. It grows with use."),
            liking: fraction,
            pace: z.number().describe("With tools, weather and rations counted. 1 is an ordinary unskilled worker's."),
            forbidden: z.boolean().describe("To them in particular."),
          }),
        ),
      })
      .meta({ title: "Worker" })
      .optional(),
    run(world: World, { id }) {
      const { workers } = world;
      if (!world.people.isAlive(id)) return undefined;
      return {
        assignment: workers.assignment(id) || undefined,
        coins: world.money.held(id),
        gear: workers.piecesOf(id, world.agenda.tick).map(({ good }) => stackOf(world.catalog.goods.get(good), 1)),
        trades: world.catalog.trades.all.map((trade) => ({
          id: trade.id,
          name: trade.name,
          icon: trade.icon,
          skill: Math.floor(workers.skill(id, trade) * 10) / 10,
          liking: world.people.profession(id).trades[trade.id] ?? 0,
          pace: rounded(paceOf(world, id, trade)),
          forbidden: workers.isForbidden(id, trade),
        })),
      };
    },
  }),
];

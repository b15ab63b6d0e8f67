// What someone has been told to work at, and what they think of it.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id } from "../../api/paging.ts";
import { inSentence, listed, sentence } from "../../api/phrases.ts";
import type { PersonId } from "../../core/ids.ts";
import type { Trade } from "../../kernel/content/kinds.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON } from "../../kernel/vocabulary/shapes.ts";
import { PREFERENCES } from "../work/preferences.ts";
import { dislikedIn, ownProfession, tasteFor, TASTES } from "./tastes.ts";
import { grudgingUntil } from "./wills.ts";
import type { World } from "./world.ts";

function complaintOf(world: World, person: PersonId): string | undefined {
  const { catalog } = world;
  const told = world.preferences.of(person);
  const isPreferredAgainstTaste = (trade: Trade) =>
    told?.[trade.id] === "preferred" && tasteFor(world, person, trade) === "dislikes";
  const byProfession = world.callings.changeOf(person)
    ? dislikedIn(world, person, world.people.profession(person))
    : [];
  const isGrudging = grudgingUntil(world, person) > world.agenda.tick;
  const trades = catalog.trades.all.filter((trade) =>
    isGrudging
      ? trade.id === world.callings.chafingOf(person)?.trade
      : byProfession.includes(trade) || isPreferredAgainstTaste(trade),
  );
  if (trades.length === 0) return undefined;
  return sentence(catalog, isGrudging ? "complaint.grudging" : "complaint.dreading", {
    a: mention(world, person),
    trades: listed(
      catalog,
      trades.map(({ name }) => ({ text: inSentence(catalog, name) })),
    ),
  });
}

export const callingQuery = defineQuery({
  name: "people.calling",
  since: 1,
  description:
    "Someone's profession and preferences, and what they think of each trade. Nil if the id names no living person.",
  example: `${FIRST_PERSON}\nfor _, trade in ipairs(query.people.calling({ id = id }).trades) do\n  print(trade.name, trade.taste_id)\nend`,
  arguments: byId,
  result: z
    .object({
      profession_id: z.string(),
      own_profession_id: z.string().describe("The one that they had before it was changed."),
      is_grudging: z.boolean().describe("They have lately been kept at work that they dislike, and are slower for it."),
      complaint: z.string().optional().describe("What they mind about their orders."),
      event: id.optional().describe("The last day on which it told on them."),
      trades: z.array(
        z.object({ id: z.string(), name: z.string(), taste_id: z.enum(TASTES), preference_id: z.enum(PREFERENCES) }),
      ),
      professions: z.array(
        z.object({ id: z.string(), name: z.string(), minds: z.boolean().describe("They dislike one of its trades.") }),
      ),
    })
    .meta({ title: "Calling" })
    .optional(),
  run(world: World, { id: person }) {
    if (!world.people.isAlive(person)) return undefined;
    const own = ownProfession(world, person);
    return {
      profession_id: world.people.profession(person).id,
      own_profession_id: own.id,
      is_grudging: grudgingUntil(world, person) > world.agenda.tick,
      complaint: complaintOf(world, person),
      event: world.callings.chafingOf(person)?.badDay?.event,
      trades: world.catalog.trades.all.map((trade) => ({
        id: trade.id,
        name: trade.name,
        taste_id: tasteFor(world, person, trade),
        preference_id: world.preferences.of(person)?.[trade.id] ?? "usual",
      })),
      professions: world.catalog.professions.all.map((profession) => ({
        id: profession.id,
        name: profession.name,
        minds: profession !== own && dislikedIn(world, person, profession).length > 0,
      })),
    };
  },
});

// Queries about how the player's settlement ended, and what became of its founders.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging } from "../../api/paging.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { daysInYear } from "../../kernel/content/calendar.ts";
import { eventRecord, eventSnapshot } from "../../kernel/vocabulary/event-records.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { line } from "../../kernel/vocabulary/shapes.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { safeUntil, stepsOfDecline } from "./decline.ts";
import { epilogueOf, epilogueShape, peopleRemembered } from "./epilogues.ts";
import type { World } from "./world.ts";

const endingShape = z
  .object({
    kind_id: z.enum(["fulfilled", "abandoned"]),
    tick: z.int(),
    event: id.optional(),
    summary: z.array(line),
    decline: z
      .array(eventRecord)
      .describe("If it was abandoned: what led to that since its last good day, oldest first."),
    well_until: z.int().describe("The tick of its last good day."),
    safe_until: z.int().describe("A save from this tick or before is from before the decline. The game keeps one."),
  })
  .meta({ title: "Ending" });

function endingOf(world: World): z.output<typeof endingShape> | undefined {
  const { catalog, fortunes, charter } = world;
  const { id: settlement } = world.settlements.players();
  const residents = world.people.residentsOf(settlement).length;
  const abandonment = world.history.landmarksIn(settlement).find(({ kind }) => kind === "settlement.abandoned");
  const isAbandoned = residents === 0;
  const moment = isAbandoned
    ? { at: abandonment?.tick ?? world.agenda.tick, event: abandonment?.id }
    : charter.fulfilled;
  if (!moment || !fortunes.latest) return undefined;
  const { peak, well } = fortunes.latest;
  const days = Math.floor((moment.at - fortunes.founding.at) / TICKS_PER_DAY);
  const founders = fortunes.founding.people;
  const values = {
    settlement: mention(world, settlement).text,
    years: Math.floor(days / daysInYear(catalog)),
    days,
    residents,
    peak: peak.residents,
    founders: founders.length,
    left: founders.filter((person) => world.people.isAlive(person) && world.people.settlement(person) === settlement)
      .length,
    when: whenOf(catalog, well.at),
    then: well.residents,
  };
  // A world that was saved already empty has no good day on record.
  const texts = isAbandoned
    ? ["lasted", ...(well.residents > 0 ? ["height", "last_well"] : [])]
    : ["fulfilled", "founders"];
  return {
    kind_id: isAbandoned ? "abandoned" : "fulfilled",
    tick: moment.at,
    event: moment.event,
    summary: texts.map((text) => wordsFor(world, `ending.${text}`, values)),
    decline: isAbandoned ? stepsOfDecline(world).map((event) => eventSnapshot(world, event)) : [],
    well_until: well.at,
    safe_until: safeUntil(world),
  };
}

export const endingQueries = [
  defineQuery({
    name: "endings.get",
    since: 1,
    description:
      "How the player's settlement has ended: with nobody left, or else with its charter fulfilled. Nil if neither.",
    example: `local ending = query.endings.get({})\nprint(ending and ending.kind_id or "It goes on.")`,
    arguments: z.strictObject({}),
    result: endingShape.optional(),
    run: endingOf,
  }),
  defineQuery({
    name: "endings.epilogues",
    since: 1,
    description:
      "What has become of each founder, living, dead or gone, and of whoever else signed the charter. It can be asked at any time.",
    example: `for _, epilogue in ipairs(query.endings.epilogues({}).items) do\n  print(epilogue.name, epilogue.fate_id, epilogue.lines[1].text)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(epilogueShape),
    run: (world: World, given) => page(peopleRemembered(world), given, (person) => epilogueOf(world, person)),
  }),
];

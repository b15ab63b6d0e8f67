// Queries about the choices that are put to the player.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, page, pageSchema, paging } from "../../api/paging.ts";
import { eventSnapshot } from "../../kernel/vocabulary/event-records.ts";
import type { Incident } from "../stories/incidents.ts";
import { type Choice, CHOICES_KEPT } from "./choices.ts";
import { incidentAsChoice, incidentsAtHome } from "./incidents.ts";
import { type ChoiceShape, choiceShape } from "./shapes.ts";
import { choiceInWords } from "./words.ts";
import type { World } from "./world.ts";

const MOST_CONSEQUENCES = 8;

function shapeOf(world: World, asked: Choice | Incident): ChoiceShape {
  return "topic" in asked ? choiceInWords(world, asked) : incidentAsChoice(world, asked);
}

function consequencesOf(world: World, { settlement, ending }: Choice): ChoiceShape["consequences"] {
  if (!ending) return [];
  const descended = new Set([ending.event]);
  const lines: ChoiceShape["consequences"] = [];
  const later = world.history.notableIn(settlement).filter((id) => id > ending.event);
  for (const event of later.map((id) => world.history.get(id))) {
    if (!event.causes.some((cause) => descended.has(cause))) continue;
    descended.add(event.id);
    // A twist is among its results already.
    if (event.kind === "choice.turned" || lines.length === MOST_CONSEQUENCES) continue;
    const { text, parts } = eventSnapshot(world, event);
    lines.push({ text, parts, event: event.id });
  }
  return lines;
}

function listed(world: World, state: "open" | "made"): (Choice | Incident)[] {
  const home = world.settlements.players().id;
  if (state === "open")
    return [...world.choices.openIn(home), ...incidentsAtHome(world)].sort(
      (first, second) => first.dueAt - second.dueAt,
    );
  const endedIn = ({ ending }: Choice) => ending?.event ?? 0;
  return world.choices
    .in(home)
    .filter(({ ending }) => ending)
    .sort((first, second) => endedIn(second) - endedIn(first));
}

export const choiceQueries = [
  defineQuery({
    name: "choices.list",
    since: 1,
    description: `What waits for the player's answer, soonest due first, with the incidents at home. Or the last ${CHOICES_KEPT} choices that were made or closed, newest first.`,
    example: `for _, choice in ipairs(query.choices.list({ state = "open" }).items) do\n  print(choice.title, choice.due, choice.leaning_id)\nend`,
    arguments: z.strictObject({ state: z.enum(["open", "made"]).default("open"), ...paging }),
    result: pageSchema(choiceShape),
    run: (world: World, given) => page(listed(world, given.state), given, (each) => shapeOf(world, each)),
  }),
  defineQuery({
    name: "choices.get",
    since: 1,
    description: "One choice, of any settlement, or nil if the id names none that is kept.",
    example: `for _, open in ipairs(query.choices.list({}).items) do\n  print(query.choices.get({ id = open.id }).text)\nend`,
    arguments: byId,
    result: choiceShape.optional(),
    run(world: World, { id }) {
      const found = world.choices.find(id) ?? incidentsAtHome(world).find(({ event }) => event === id);
      return found && { ...shapeOf(world, found), consequences: "topic" in found ? consequencesOf(world, found) : [] };
    },
  }),
];

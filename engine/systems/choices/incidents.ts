// The incidents at home that wait for an answer, seen as choices.
import { sentence } from "../../api/phrases.ts";
import { contains } from "../../core/geometry.ts";
import { minutes } from "../../core/time.ts";
import { eventSnapshot, findEvent } from "../../kernel/vocabulary/event-records.ts";
import { incidentKindOf, isAboutTheLost } from "../stories/attendance.ts";
import { incidentInWords } from "../stories/incident-queries.ts";
import type { Incident } from "../stories/incidents.ts";
import type { Effect } from "../stories/script-schema.ts";
import type { ChoiceShape, OptionShape } from "./shapes.ts";
import { riskIn, timesOf } from "./words.ts";
import type { World } from "./world.ts";

/** The option of doing nothing. No content id is written so. */
export const IGNORE = "_ignore";

export function incidentsAtHome(world: World): Incident[] {
  const home = world.settlements.players().id;
  return world.incidents.in(home).filter((incident) => {
    const kind = incident.state === "open" && world.catalog.incidents.find(incident.kind);
    return kind && (isAboutTheLost(kind) || contains(world.settlements.bounds(home), incident.x, incident.y));
  });
}

export function incidentAsChoice(world: World, incident: Incident): ChoiceShape {
  const kind = incidentKindOf(world, incident);
  const shown = incidentInWords(world, incident);
  const event = findEvent(world, incident.event);
  const { text, parts } = event ? eventSnapshot(world, event) : { text: "", parts: [] };
  const optionOf = (
    offered: Pick<OptionShape, "id" | "label" | "refusal" | "peril">,
    effects: readonly Effect[],
  ): OptionShape => {
    const risk = riskIn(world, effects);
    const is_refused = offered.refusal !== undefined;
    return {
      ...offered,
      stakes: "",
      costs: [],
      coins: 0,
      gains: [],
      residents: 0,
      risk,
      is_risky: risk !== undefined,
      hints: [],
      backers: [],
      is_refused,
    };
  };
  const answers = shown.choices.map((offered, at) => {
    const { success, failure } = kind.choices[at];
    return optionOf(offered, [...success.effects, ...(failure?.effects ?? [])]);
  });
  const ignoring = { id: IGNORE, label: sentence(world.catalog, "choice.ignore"), peril: shown.peril_ignored };
  return {
    id: incident.event,
    kind_id: "incident",
    topic_id: kind.id,
    state_id: "open",
    icon: kind.icon,
    title: kind.name,
    text,
    parts,
    is_grave: kind.weight === "grave",
    people: [...incident.people, ...(incident.caller === undefined ? [] : [incident.caller])],
    place: shown.place,
    event: incident.event,
    incident: incident.id,
    ...timesOf(world, event?.tick ?? incident.dueAt - minutes(kind.waits_minutes), incident.dueAt),
    treasury: world.money.held(incident.settlement),
    options: [...answers, optionOf(ignoring, kind.ignored.effects)],
    results: [],
    consequences: [],
  };
}

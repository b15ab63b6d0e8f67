// Queries about incidents, and what can be done about them.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import type { PersonId, Unchecked } from "../../core/ids.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { isLost } from "../../kernel/people/presence.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { isResident } from "../../kernel/vocabulary/rejections.ts";
import { position } from "../../kernel/vocabulary/shapes.ts";
import { unfitnessInWords } from "../expeditions/requests.ts";
import { peril, perilOf } from "../health/risk-words.ts";
import { clashOfParts, incidentKindOf, usualActor, whyNotAnswer } from "./attendance.ts";
import { checkInWords, rollInWords } from "./check-words.ts";
import { chanceOf } from "./checks.ts";
import { unmet } from "./conditions.ts";
import { choicesIn, isAtHand, settingFor } from "./incident-course.ts";
import { INCIDENT_CATEGORIES } from "./incident-schema.ts";
import { obstacleInWords } from "./incident-words.ts";
import { type Incident, INCIDENTS_KEPT } from "./incidents.ts";
import { Reckoner } from "./odds.ts";
import type { World } from "./world.ts";

const incident = z
  .object({
    id: id.describe("Incidents have ids of their own."),
    kind: z.string().describe("Its id."),
    name: z.string(),
    icon: z.string(),
    category: z.enum(INCIDENT_CATEGORIES),
    state: z.enum(["open", "answered", "ended"]).describe("The second while someone is on their way to it."),
    event: id.describe("That tells of it."),
    people: z.array(id),
    caller: id.optional().describe("The visitor who came with it."),
    place: id.optional(),
    x: position.x.optional().describe("Nil if it is about someone who is lost."),
    y: position.y.optional(),
    minutes_left: z.int().describe("Until it is left to them."),
    actor: id.describe("Who would act, is on their way, or did. If whoever it befell is away, it is someone at hand."),
    barred: z.array(id).describe("Those of its people who cannot step in, such as the other party."),
    caution: z
      .string()
      .optional()
      .describe("What speaks against sending the actor, such as other orders that must wait."),
    personal: z.boolean().describe("Only whoever it befell can answer it."),
    lapsed: z.boolean().describe("It ended with nobody there to see to it."),
    choices: z
      .array(
        z.object({
          id: z.string(),
          label: z.string(),
          refusal: z.string().optional().describe("Why the actor cannot."),
          check: z.string().optional().describe("In words."),
          chance: fraction.optional().describe("Of the actor passing it."),
          peril,
        }),
      )
      .describe("None once it has ended."),
    peril_ignored: peril.optional().describe("Of ignoring it, until it has ended."),
    peril_left: peril.optional().describe("Of leaving it to them."),
    roll: z.string().optional().describe("How the check went, in words."),
    outcome: id.optional().describe("The event that tells how it ended."),
  })
  .meta({ title: "Incident" });

export function incidentInWords(
  world: World,
  record: Incident,
  person?: Unchecked<PersonId>,
): z.output<typeof incident> {
  const { id, people, die } = record;
  const kind = incidentKindOf(world, record);
  const { name, icon, category, choices, is_personal } = kind;
  const state = record.state === "brewing" ? "open" : record.state;
  const actor =
    (state !== "ended" && person !== undefined && isResident(world, person) && person) ||
    record.actor ||
    usualActor(world, record);
  const against = choices.find((choice) => choice.id === record.choice)?.check?.against;
  const isHidden = isLost(world, people[0]);
  const isOpen = state !== "ended" && world.people.isAlive(actor);
  const setting = settingFor(world, record, actor);
  const reckoner = new Reckoner(world);
  const obstacle = state === "ended" ? undefined : whyNotAnswer(world, record, actor);
  return {
    id,
    kind: record.kind,
    name,
    icon,
    category,
    state,
    event: record.event,
    people: [...people],
    caller: record.caller,
    actor,
    barred: people.filter((each) => !world.people.isAlive(each) || clashOfParts(world, record, each)),
    caution:
      state === "open" && !obstacle && !isAtHand(world, record, actor) ? unfitnessInWords(world, actor) : undefined,
    personal: is_personal,
    lapsed: record.hasLapsed === true,
    ...(isHidden ? {} : { place: record.place || undefined, x: record.x, y: record.y }),
    minutes_left: Math.max(0, Math.ceil((record.dueAt - world.agenda.tick) / TICKS_PER_MINUTE)),
    choices: (isOpen ? choices : []).map((choice) => {
      const { id, label, when, check } = choice;
      const lacking = !obstacle && unmet(world, setting, when);
      return {
        id,
        label,
        refusal: lacking
          ? sentence(world.catalog, `unmet.${lacking}`, { a: mention(world, actor) })
          : obstacle && obstacleInWords(world, obstacle),
        check: check && checkInWords(world, check),
        chance: check && rounded(chanceOf(world, actor, check)),
        peril: perilOf(world, reckoner.ofAnswer(setting, kind, choice, actor)),
      };
    }),
    peril_ignored: isOpen ? perilOf(world, reckoner.ofAnswer(setting, kind)) : undefined,
    peril_left: isOpen
      ? perilOf(world, reckoner.ofLeaving(setting, kind, choicesIn(world, record, actor), actor))
      : undefined,
    roll: die > 0 && against !== undefined ? rollInWords(world, record, against) : undefined,
    outcome: record.outcome || undefined,
  };
}

function shown(world: World): Incident[] {
  return world.incidents
    .in(world.settlements.players().id)
    .filter(({ state, kind }) => state !== "brewing" && world.catalog.incidents.find(kind));
}

export const incidentQueries = [
  defineQuery({
    name: "incidents.list",
    since: 1,
    description: `The incidents of the player's settlement, newest first. The last ${INCIDENTS_KEPT} that have ended are kept.`,
    example: `for _, incident in ipairs(query.incidents.list({ open = true }).items) do\n  print(incident.name, incident.minutes_left)\nend`,
    arguments: z.strictObject({
      open: z.boolean().optional().describe("Only those that have not ended, or only those that have."),
      ...paging,
    }),
    result: pageSchema(incident),
    run: (world: World, given) =>
      page(
        shown(world)
          .filter(({ state }) => given.open !== (state === "ended"))
          .reverse(),
        given,
        (each) => incidentInWords(world, each),
      ),
  }),
  defineQuery({
    name: "incidents.get",
    since: 1,
    description: "One incident, or nil if the id names none that is kept.",
    example: `print(query.incidents.get({ id = 1 }))`,
    arguments: byId.extend({ person: id.optional().describe("With the choices as they would be for this person.") }),
    result: incident.optional(),
    run(world: World, given) {
      const found = shown(world).find(({ id }) => id === given.id);
      return found && incidentInWords(world, found, given.person);
    },
  }),
];

// The command that answers an incident.
import { z } from "zod";
import { type Accepted, defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { idOf } from "../../api/references.ts";
import { footingNear } from "../../kernel/travel/footing.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossibleInWords, unknown } from "../../kernel/vocabulary/rejections.ts";
import { canGetTo } from "../expeditions/progress.ts";
import { checkPeople, orderRefusal } from "../expeditions/requests.ts";
import { incidentKindOf, usualActor, whyNotAnswer } from "./attendance.ts";
import { choicesIn, ignoreIncident, isAtHand, leaveToThem, stepIn } from "./incident-course.ts";
import { obstacleInWords } from "./incident-words.ts";
import type { Incident } from "./incidents.ts";
import type { World } from "./world.ts";

export function checkStepIn(
  world: World,
  incident: Incident,
  choiceId: string,
  person: number | undefined,
): Accepted<{ incident: number }>["apply"] | Rejection {
  const { choices } = incidentKindOf(world, incident);
  const choice = choices.find(({ id }) => id === choiceId);
  if (!choice) return unknown(world, "rejection.choice.unknown", choiceId, { ids: choices.map(({ id }) => id) });
  const usual = usualActor(world, incident);
  const checked = person === undefined || person === usual ? [usual] : checkPeople(world, [person]);
  if (!Array.isArray(checked)) return checked;
  const [actor] = checked;
  const obstacle = whyNotAnswer(world, incident, actor);
  if (obstacle) return impossibleInWords(obstacleInWords(world, obstacle));
  const values = { a: mention(world, actor) };
  if (!choicesIn(world, incident, actor).includes(choice)) return orderRefusal(world, "impossible", "choice", values);
  if (!isAtHand(world, incident, actor) && !canGetTo(world, actor, footingNear(world, incident)))
    return orderRefusal(world, "impossible", "unreachable", values);
  return () => stepIn(world, incident, choice, actor);
}

export const answerIncident = defineCommand({
  name: "incidents.answer",
  since: 1,
  description:
    "Ignores an open incident, leaves it to those whom it befell, or steps in with a choice. With no answer it is left to them when its time is up.",
  example: `for _, incident in ipairs(query.incidents.list({ open = true }).items) do\n  command.incidents.answer({ incident = incident.id, answer = "step_in", choice = incident.choices[1].id })\nend`,
  arguments: z.strictObject({
    incident: idOf("incident"),
    answer: z.enum(["ignore", "leave", "step_in"]),
    choice: z.string().default("").describe("To step in, the id of one of its choices."),
    person: id
      .optional()
      .describe(
        "Who does it, having first walked there. It cannot be the other party. The incident's `actor` unless given.",
      ),
  }),
  result: z.object({ incident: id }),
  rejections: ["not_found", "impossible", "stale"],
  prepare(world: World, given) {
    const incident = world.incidents.find(given.incident);
    if (incident?.settlement !== world.settlements.players().id || incident.state === "brewing")
      return orderRefusal(world, "not_found", "gone");
    if (incident.state === "ended") return orderRefusal(world, "stale", "settled");
    const result = { incident: incident.id };
    if (given.answer === "ignore") return { result, apply: () => ignoreIncident(world, incident) };
    const apply =
      given.answer === "leave"
        ? () => leaveToThem(world, incident)
        : checkStepIn(world, incident, given.choice, given.person);
    return "code" in apply ? apply : { result, apply };
  },
});

// What the player can do about who comes to live in the settlement.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { impossible, isResident, notFound, outOfRange, unknown } from "../../kernel/vocabulary/rejections.ts";
import { refusalOfLetter, sendLetter } from "./letters.ts";
import { beginDrive, type Call, envoyFor, refusalOfCall } from "./recruiting.ts";
import { POLICIES } from "./settlers.ts";
import { setPolicy } from "./strangers.ts";
import type { World } from "./world.ts";

export const wanted = {
  count: z.int().default(2).describe("How many grown-ups to ask for. Couples may bring children besides."),
  profession: z.string().optional().describe("The id of the one to ask for. With none, whichever are most lacking."),
  envoy: id.optional().describe("For a way that takes one. The most charming who can go, unless given."),
};

/** With no `way`, the content's first. */
export function callFrom(
  world: World,
  given: { way?: string; count: number; profession?: string; envoy?: number },
): Call | Rejection {
  const { recruitings, professions, tuning } = world.catalog;
  const { count, envoy } = given;
  const way = given.way === undefined ? recruitings.all.at(0) : recruitings.find(given.way);
  const profession = professions.find(given.profession ?? "");
  if (!way) return unknown(world, "rejection.settlers.unknown_way", given.way ?? "", recruitings);
  if (given.profession !== undefined && !profession)
    return unknown(world, "rejection.settlers.unknown_profession", given.profession, professions);
  if (count < 1 || count > tuning.settlers.most_asked)
    return outOfRange(world, "rejection.settlers.count", { most: tuning.settlers.most_asked });
  if (envoy !== undefined && !isResident(world, envoy)) return notFound(world, "rejection.person.not_resident");
  return { way, count, profession, envoy: envoyFor(world, world.settlements.players().id, way, envoy) };
}

const recruit = defineCommand({
  name: "settlers.recruit",
  since: 1,
  description:
    "Looks for settlers. The cost is paid at once, whoever comes. How many do depends on the settlement's draw on the " +
    "day that they are due, which `query.settlers.prospects` explains. They work slowly for their first days.",
  example: `print(command.settlers.recruit({ way = "word", count = 2, profession = "farmer" }))`,
  arguments: z.strictObject({ way: z.string().optional().describe("Its id. The first unless given."), ...wanted }),
  result: z.object({ days: z.int().describe("Until they are due.") }),
  rejections: ["not_found", "out_of_range", "impossible"],
  prepare(world: World, given) {
    const home = world.settlements.players().id;
    const call = callFrom(world, given);
    if ("code" in call) return call;
    const accepted = { result: { days: call.way.days }, apply: () => beginDrive(world, home, call) };
    return refusalOfCall(world, home, call) ?? accepted;
  },
});

const callOff = defineCommand({
  name: "settlers.call_off",
  since: 1,
  description: "Stops recruiting. Nobody comes of it, and what it cost is not given back.",
  example: "print(command.settlers.call_off({}))",
  arguments: z.strictObject({}),
  result: z.object({ count: z.int().describe("How many had been asked for.") }),
  rejections: ["impossible"],
  prepare(world: World) {
    const home = world.settlements.players().id;
    const drive = world.settlers.driveOf(home);
    if (!drive) return impossible(world, "rejection.settlers.not_recruiting");
    return { result: { count: drive.count }, apply: () => world.settlers.setDrive(home, undefined) };
  },
});

const invite = defineCommand({
  name: "settlers.invite",
  since: 1,
  description:
    "Sends a letter. For a resident it asks their kin from beyond the frontier. For someone in a town whom a resident " +
    "has met, it asks them and their household. A visitor is asked with `visitors.invite`.",
  example: "print(command.settlers.invite({ person = query.people.list({}).items[1].id }))",
  arguments: z.strictObject({ person: id }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person }) {
    const home = world.settlements.players().id;
    if (!world.people.isAlive(person) || world.people.isVisitor(person))
      return notFound(world, "rejection.settlers.nobody");
    return refusalOfLetter(world, home, person) ?? { result: { person }, apply: () => sendLetter(world, home, person) };
  },
});

const setPolicyCommand = defineCommand({
  name: "settlers.set_policy",
  since: 1,
  description:
    "Says what is done when strangers come unasked and would stay: they are let in, put to the player as a choice, or " +
    "turned away. Visitors, and those who were sent for, come all the same.",
  example: `command.settlers.set_policy({ policy = "ask" })`,
  arguments: z.strictObject({ policy: z.enum(POLICIES) }),
  result: z.object({ policy_id: z.enum(POLICIES) }),
  rejections: [],
  prepare: (world: World, { policy }) => ({
    result: { policy_id: policy },
    apply: () => setPolicy(world, world.settlements.players().id, policy),
  }),
});

export const settlerCommands = [recruit, callOff, invite, setPolicyCommand];

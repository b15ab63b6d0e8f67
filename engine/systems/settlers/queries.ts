// Who might come to live in the settlement, what it would take, and who is on the way.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { capitalised, sentence } from "../../api/phrases.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Factors } from "../../kernel/modifiers/factors.ts";
import { reasonOf } from "../../kernel/vocabulary/modifier-words.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { spareBeds } from "../housing/beds.ts";
import { unhoused } from "../housing/housing.ts";
import { callFrom, wanted } from "./commands.ts";
import { chanceFrom, drawFrom, drawOf, foodDays, groundsOfDraw } from "./draw.ts";
import {
  acquaintancesOf,
  ASKED_BY_LETTER,
  daysForLetter,
  hasKinAbroad,
  pullOfLetter,
  refusalOfLetter,
} from "./letters.ts";
import { mouthsFor } from "./newcomers.ts";
import { type Call, callOf, costsOf, pullOf, refusalOfCall } from "./recruiting.ts";
import { POLICIES } from "./settlers.ts";
import type { World } from "./world.ts";

const due = { due_at: z.int(), due_when: z.string() };

const way = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    days: z.int(),
    coins: z.int(),
    goods: z.array(stack),
    envoy: id.optional().describe("Who would go."),
    chance: fraction.describe("For each grown-up who is asked for, if the draw stays as it is."),
    expected: z.number().describe("How many grown-ups that makes. This is rounded up or down, by chance."),
    mouths: z.number().describe("About how many with their children."),
    food_days_after: z.number().describe("How long today's stores would feed everyone then."),
    can_recruit: z.boolean(),
    refusal: z.string().optional(),
  })
  .meta({ title: "Recruiting" });

function wayRecord(world: World, call: Call, draw: number): z.output<typeof way> {
  const home = world.settlements.players().id;
  const { id, name, description, days } = call.way;
  const { coins, goods } = costsOf(world, call);
  const chance = chanceFrom(world, draw, pullOf(world, call));
  const mouths = mouthsFor(world, chance * call.count);
  const refusal = refusalOfCall(world, home, call)?.message;
  return {
    id,
    name,
    description,
    days,
    coins,
    goods: goods.map(({ ware, amount }) => stackOf(ware, amount)),
    envoy: call.envoy || undefined,
    chance: rounded(chance),
    expected: rounded(chance * call.count),
    mouths: rounded(mouths),
    food_days_after: rounded(foodDays(world, home, mouths)),
    can_recruit: refusal === undefined,
    refusal,
  };
}

function groundsInWords(world: World, grounds: Factors) {
  return grounds
    .filter(([, value]) => rounded(value) !== 0)
    .map(([id, value, modifier]) => ({
      id,
      value: rounded(value),
      text: modifier
        ? capitalised(reasonOf(world, modifier))
        : sentence(world.catalog, `draw.${id}.${value > 0 ? "more" : "less"}`),
      event: modifier?.event,
    }));
}

const prospects = defineQuery({
  name: "settlers.prospects",
  since: 1,
  description: "What draws settlers to the player's settlement, and what each way of recruiting would cost and bring.",
  example:
    "for _, way in ipairs(query.settlers.prospects({ count = 4 }).ways) do\n  print(way.name, way.expected, way.refusal)\nend",
  arguments: z.strictObject(wanted),
  result: z
    .object({
      draw: z.number().describe("The sum of its grounds. A way's pull times this is the chance that someone comes."),
      grounds: z.array(z.object({ id: z.string(), value: z.number(), text: z.string(), event: id.optional() })),
      spare_beds: z.int().describe("In homes that a new household could have."),
      unhoused: z.int(),
      food_days: z.number(),
      most_asked: z.int(),
      ways: z.array(way),
    })
    .meta({ title: "Prospects" }),
  run(world: World, given) {
    const home = world.settlements.players().id;
    const grounds = groundsOfDraw(world, home, Math.max(1, given.count));
    const draw = drawFrom(world, grounds);
    return {
      draw: rounded(draw),
      grounds: groundsInWords(world, grounds),
      spare_beds: spareBeds(world, home),
      unhoused: unhoused(world, home),
      food_days: rounded(foodDays(world, home)),
      most_asked: world.catalog.tuning.settlers.most_asked,
      ways: world.catalog.recruitings.ids.map((way) => {
        const call = callFrom(world, { ...given, way });
        if ("code" in call) throw new Refusal(call.message);
        return wayRecord(world, call, draw);
      }),
    };
  },
});

const awaited = defineQuery({
  name: "settlers.get",
  since: 1,
  description: "How the player's settlement receives strangers, and whom it is waiting for.",
  example: "print(query.settlers.get({}).policy_id)",
  arguments: z.strictObject({}),
  result: z
    .object({
      policy_id: z.enum(POLICIES),
      recruiting: z
        .object({
          way_id: z.string(),
          name: z.string(),
          count: z.int(),
          profession_id: z.string().optional(),
          envoy: id.optional(),
          expected: z.number().describe("Grown-ups, if the draw stays as it is and any envoy keeps to the road."),
          ...due,
        })
        .optional(),
      letters: z.array(z.object({ person: id, name: z.string(), is_for_kin: z.boolean(), ...due })),
    })
    .meta({ title: "Settlers" }),
  run(world: World) {
    const home = world.settlements.players().id;
    const drive = world.settlers.driveOf(home);
    const call = drive && callOf(world, drive);
    const dueOf = ({ dueAt }: { dueAt: number }) => ({ due_at: dueAt, due_when: whenOf(world.catalog, dueAt) });
    return {
      policy_id: world.settlers.policyOf(home).policy,
      recruiting: call && {
        way_id: call.way.id,
        name: call.way.name,
        count: call.count,
        profession_id: call.profession?.id,
        envoy: call.envoy || undefined,
        expected: rounded(call.count * chanceFrom(world, drawOf(world, home, call.count), pullOf(world, call))),
        ...dueOf(drive),
      },
      letters: world.settlers.lettersFrom(home).map((letter) => ({
        person: letter.person,
        name: mention(world, letter.person).text,
        is_for_kin: letter.isForKin,
        ...dueOf(letter),
      })),
    };
  },
});

const invitation = z
  .object({
    person: id,
    name: z.string(),
    is_for_kin: z.boolean().describe("They are a resident, and it is their kin who would be asked."),
    chance: fraction,
    coins: z.int(),
    days: z.int(),
    can_invite: z.boolean(),
    refusal: z.string().optional(),
  })
  .meta({ title: "Invitation" });

const invitations = defineQuery({
  name: "settlers.invitations",
  since: 1,
  description: "Whom `settlers.invite` could be given: residents who have kin, and then people who are known in towns.",
  example: "for _, each in ipairs(query.settlers.invitations({}).items) do\n  print(each.name, each.chance)\nend",
  arguments: z.strictObject({ person: id.optional().describe("Only this one."), ...paging }),
  result: pageSchema(invitation),
  run(world: World, given) {
    const home = world.settlements.players().id;
    const draw = drawOf(world, home, ASKED_BY_LETTER);
    const isAsked = (person: number) => person === (given.person ?? person);
    const residents = world.people.residentsOf(home).filter(isAsked);
    const withKin = residents.filter((person) => hasKinAbroad(world, person));
    // A resident's inspector asks at every refresh, and should not go through everyone's bonds.
    const isOneResident = given.person !== undefined && residents.length > 0;
    const people = isOneResident ? withKin : [...withKin, ...acquaintancesOf(world, home).filter(isAsked)];
    return page(people, given, (person) => {
      const refusal = refusalOfLetter(world, home, person)?.message;
      return {
        person,
        name: mention(world, person).text,
        is_for_kin: withKin.includes(person),
        chance: rounded(chanceFrom(world, draw, pullOfLetter(world, home, person))),
        coins: world.catalog.tuning.settlers.letters.coins,
        days: daysForLetter(world, withKin.includes(person)),
        can_invite: refusal === undefined,
        refusal,
      };
    });
  },
});

export const settlerQueries = [awaited, prospects, invitations];

// Commands that send caravans, take up orders, set the toll and found outposts.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import type { Values } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { tidied } from "../../core/names.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { nameArgument, refuseName } from "../../kernel/queries/renaming.ts";
import { standingRoom } from "../../kernel/travel/footing.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossible, notFound, outOfRange, tile } from "../../kernel/vocabulary/rejections.ts";
import { checkCompany, companyArguments } from "../expeditions/requests.ts";
import { setOutTogether } from "../stories/leads.ts";
import { sendCaravan, turnForHome } from "./caravan-course.ts";
import { agreeTo, contractBetween } from "./contract-course.ts";
import {
  caravanArguments,
  checkCaravan,
  checkLoad,
  idsOf,
  refuseContract,
  refuseLoading,
  refuseSite,
  tradeRefusal,
} from "./requests.ts";
import { IN_A_TOWN } from "./town-commands.ts";
import type { World } from "./world.ts";

const send = defineCommand({
  name: "caravans.send",
  since: 1,
  description:
    "Loads a cart and sends it to market. It is refused whole unless all of it could be paid for and stored at today's prices. " +
    "It deals at the prices that it finds, and brings home what does not sell.",
  example: `${IN_A_TOWN}\nif town then\n  local result, rejection = command.caravans.send({ person = person, to = town.id, sell = { wood = 10 } })\n  print(result and result.earns or rejection.message)\nend`,
  arguments: caravanArguments,
  result: z.object({ earns: z.int().describe("At today's prices."), spends: z.int() }),
  rejections: ["not_found", "impossible", "out_of_range"],
  prepare(world: World, given) {
    const plan = checkCaravan(world, given);
    if ("code" in plan) return plan;
    const { person: master, to } = plan;
    const from = world.settlements.players().id;
    const lading = {
      from,
      to,
      master,
      sells: idsOf(plan.sells),
      buys: idsOf(plan.buys),
      coins: plan.purse,
      cause: contractBetween(world, to, from)?.event ?? NONE,
    };
    return {
      result: { earns: plan.earns, spends: plan.spends },
      apply: () =>
        setOutTogether(world, master, plan.companions, standingRoom(world, to), () => sendCaravan(world, lading)),
    };
  },
});

const recall = defineCommand({
  name: "caravans.recall",
  since: 1,
  description: "Turns one of the player's caravans for home, with whatever it has.",
  example: `for _, caravan in ipairs(query.caravans.list({}).items) do\n  command.caravans.recall({ caravan = caravan.id })\nend`,
  arguments: z.strictObject({ caravan: id }),
  result: z.object({ caravan: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const caravan = world.caravans.find(given.caravan);
    if (caravan?.from !== world.settlements.players().id) return notFound(world, "rejection.caravan.not_found");
    if (caravan.stage === "homeward" || caravan.stage === "ended") return tradeRefusal(world, "impossible", "turned");
    return { result: given, apply: () => turnForHome(world, caravan) };
  },
});

const accept = defineCommand({
  name: "contracts.accept",
  since: 1,
  description:
    "Promises to fill a town's order by its day. Any of the player's caravans that comes there hands over what it has of it.",
  example: `local order = query.contracts.list({}).items[1]\nif order then\n  print(command.contracts.accept({ contract = order.id }))\nend`,
  arguments: z.strictObject({ contract: id }),
  result: z.object({ contract: id }),
  rejections: ["not_found", "impossible", "stale"],
  prepare(world: World, given) {
    const contract = world.contracts.find(given.contract);
    if (!contract) return notFound(world, "rejection.contract.not_found");
    return (
      refuseContract(world, contract) ?? {
        result: given,
        apply: () => agreeTo(world, contract, world.settlements.players().id),
      }
    );
  },
});

const setToll = defineCommand({
  name: "markets.set_toll",
  since: 1,
  description: "Sets what other settlements' carts pay to pass through the player's. A high toll keeps them away.",
  example: `command.markets.set_toll({ coins = 3 })`,
  arguments: z.strictObject({ coins: z.int().describe("From 0 to the highest toll, which is 20 by default.") }),
  result: z.object({ coins: z.int() }),
  rejections: ["out_of_range"],
  prepare: (world: World, { coins }) =>
    coins < 0 || coins > world.catalog.tuning.trade.tolls.highest
      ? outOfRange(world, "rejection.toll.range", { most: world.catalog.tuning.trade.tolls.highest })
      : { result: { coins }, apply: () => world.markets.amend(world.settlements.players().id, { toll: coins }) },
});

function refuseSettlers(world: World, settlers: readonly PersonId[]): Rejection | undefined {
  const refuse = (text: string, values: Values) => impossible(world, `outpost.refusal.${text}`, values);
  const left = world.people.residentsOf(world.settlements.players().id).length - settlers.length;
  const { fewest_settlers, fewest_left_at_home } = world.catalog.tuning.trade.outposts;
  if (settlers.filter((person) => isGrown(world, person)).length < fewest_settlers || left < fewest_left_at_home)
    return refuse("settlers", { fewest: fewest_settlers, left: fewest_left_at_home });
  const isDeserting = (person: PersonId) => {
    const staying = world.people.membersOf(world.people.household(person)).filter((each) => !settlers.includes(each));
    return staying.length > 0 && !staying.some((each) => isGrown(world, each));
  };
  const parent = settlers.find(isDeserting);
  return parent === undefined ? undefined : refuse("children", { a: mention(world, parent) });
}

const found = defineCommand({
  name: "outposts.found",
  since: 1,
  description:
    "Sends settlers with a cart to make camp on ground that has been seen. From then on they run their own lives, and send home what they can spare.",
  example: `local people = query.people.list({}).items\nlocal home = query.things.get({ id = people[1].household })\nprint(command.outposts.found({ person = people[1].id, companions = { people[2].id }, x = math.floor(home.x) + 200, y = math.floor(home.y), name = "Far Acre" }))`,
  arguments: z.strictObject({
    ...companyArguments,
    ...tile,
    name: nameArgument,
    bring: caravanArguments.shape.sell.describe("By good: what they start with."),
  }),
  result: z.object({ settlers: z.int() }),
  rejections: ["not_found", "impossible", "out_of_range"],
  prepare(world: World, { x, y, name, bring, ...given }) {
    const load = checkLoad(world, bring);
    if (!Array.isArray(load)) return load;
    const objection = refuseName(world, name) ?? refuseSite(world, { x, y });
    const company = objection ?? checkCompany(world, given, { x, y });
    if ("code" in company) return company;
    const { person, companions } = company;
    const settlers = [person, ...companions];
    const lading = {
      from: world.settlements.players().id,
      to: NONE,
      founding: { x, y, name: tidied(name), settlers },
      master: person,
      sells: idsOf(load),
      buys: {},
      coins: 0,
      cause: NONE,
    };
    return (
      refuseSettlers(world, settlers) ??
      refuseLoading(world, person, load) ?? {
        result: { settlers: settlers.length },
        apply: () => setOutTogether(world, person, companions, { x, y }, () => sendCaravan(world, lading)),
      }
    );
  },
});

export const tradeCommands = [send, recall, accept, setToll, found];

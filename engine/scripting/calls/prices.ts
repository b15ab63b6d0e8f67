// What queries and commands cost in steps. A price follows from the world, the arguments and the answer, never from a
// cache. Each is set so that a step stands for 5 to 100 ns: any less would stop a call of a quarter of a second, and
// any more would let an endless loop run for over five seconds.
import type { SettlementId } from "../../core/ids.ts";
import { type Plain, valueAt } from "../../core/plain.ts";
import type { World } from "../../game/world.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { MOST_VOICES } from "../../systems/choices/leanings.ts";

/** Beyond the tables of its answer, which are counted as they are made. */
const STEPS_A_REQUEST = 600;
/** Of the answer as JSON. Finding its words is most of the work. */
const STEPS_A_LETTER = 2;
/** A page is cut from a list that was filtered, and perhaps sorted, whole. */
const STEPS_AN_ITEM = { listed: 4, sorted: 40 };
const STEPS_A_FORECAST = { least: 60_000, tile: 400 };
/** Whether there is a way, and how long it is. */
const STEPS_A_JOURNEY = 2000;
/** A risk that has beasts in it is found by rehearsing fights. */
const STEPS_A_RISK = { ofBeasts: 100_000, ofWork: 6000 };
/** The first way into a square of the country has the land around it surveyed. */
export const STEPS_A_SQUARE = 100_000;
const TILES_A_SQUARE = 32;
const SURVEYING = ["orders.preview", "orders.give", "expeditions.send"];
/** The first looks over the screen, and the second founds a settlement. */
const STEPS_TO_READ: Readonly<Partial<Record<string, number>>> = {
  "view.visible": 1000,
  "app.preview_world": 2_000_000,
};
const STEPS_A_MAP_CELL = 40;

/** To sort by a field, a list makes a snapshot of every item. These are the lists whose snapshots are slow. */
export const STEPS_A_SNAPSHOT: Readonly<Record<string, number>> = {
  "animals.list": 200,
  "beasts.list": 300,
  "buildings.list": 800,
  "businesses.list": 600,
  "households.list": 600,
  "markets.list": 1000,
  "people.list": 500,
  "regions.list": 2000,
  "routes.list": 30_000,
  "settlements.list": 3000,
  "sites.list": 800,
  "sources.list": 200,
  "towns.list": 6000,
  "wards.list": 8000,
};
/** `people.list` reads these without a snapshot. */
const QUICK_SORTS_OF_PEOPLE = /^(name|age|profession|household|(needs|skills)\..*)$/;

type Surcharge = (world: World, given: Plain, answer: Plain) => number;

/** For a query that goes through all of something, however little of it is in the answer. */
function forEach(steps: number, countIn: (world: World, settlement: SettlementId) => number): Surcharge {
  return (world, given) => {
    const scope = valueAt(given, ["settlement"]);
    const settlements = settlementsIn(world, typeof scope === "number" || scope === "all" ? scope : undefined);
    return steps * settlements.reduce((sum, settlement) => sum + countIn(world, settlement), 0);
  };
}

const residents = (world: World, settlement: SettlementId) => world.people.residentsOf(settlement).length;
const recalling = forEach(100, residents);
const searching = forEach(40, residents);
const journey = () => STEPS_A_JOURNEY;

export const SURCHARGES: Readonly<Record<string, Surcharge>> = {
  "people.list": (world, given, answer) => (valueAt(given, ["search"]) ? searching(world, given, answer) : 0),
  "history.list": forEach(20, (world, settlement) => world.history.allIn(settlement).length),
  "goods.transfers": forEach(10, (world, settlement) => world.goods.ledger.recent(settlement).length),
  "money.payments": forEach(10, (world, settlement) => world.money.recent(settlement).length),
  // Each open choice asks every grown-up what they back, and one that has ended looks through history.
  "choices.list": forEach(
    200,
    (world, settlement) =>
      world.choices.openIn(settlement).length * Math.min(MOST_VOICES, residents(world, settlement)),
  ),
  "choices.get": forEach(10, (world, settlement) => world.history.notableIn(settlement).length),
  "beliefs.list": recalling,
  "beliefs.get": recalling,
  "reputation.list": recalling,
  "settlers.get": recalling,
  "settlers.prospects": recalling,
  "settlers.invitations": recalling,
  "people.gear": searching,
  "forecast.get": forEach(400, residents),
  "forecast.working": forEach(200, residents),
  "water.get": recalling,
  "river.get": recalling,
  "diet.summary": searching,
  "routes.list": (_, __, answer) => STEPS_A_SNAPSHOT["routes.list"] * (itemsOf(answer)?.length ?? 0),
  // What `ui.map` asks. Each letter of `land` is a cell that was surveyed.
  overview(_, __, answer) {
    const land = valueAt(answer, ["land"]);
    return typeof land === "string" ? land.length * STEPS_A_MAP_CELL : 0;
  },
  "expeditions.plan"(_, __, answer) {
    const tiles = valueAt(answer, ["forecast", "length"]);
    return typeof tiles === "number" ? STEPS_A_FORECAST.least + tiles * STEPS_A_FORECAST.tile : STEPS_A_JOURNEY;
  },
  ...Object.fromEntries(
    [
      ...["orders.preview", "orders.give", "roads.preview", "roads.place", "outposts.site", "outposts.found"],
      ...["caravans.plan", "caravans.send", "expeditions.send", "towns.visit", "dialogue.begin", "quests.pursue"],
      ...["troubles.likely", "troubles.outlook"],
      ...["works.list", "works.begin", "charter.get", "charter.next", "charter.take_up"],
    ].map((name) => [name, journey]),
  ),
};

function itemsOf(answer: Plain): unknown[] | undefined {
  const items = valueAt(answer, ["items"]);
  return Array.isArray(items) ? items : undefined;
}

function stepsAnItem(name: string, sort: unknown): number {
  if (typeof sort !== "string") return STEPS_AN_ITEM.listed;
  const isQuick = sort === "id" || (name === "people.list" && QUICK_SORTS_OF_PEOPLE.test(sort));
  return isQuick ? STEPS_AN_ITEM.sorted : (STEPS_A_SNAPSHOT[name] ?? STEPS_AN_ITEM.sorted);
}

function priceOfLetters(answer: Plain, letters = JSON.stringify([answer]).length): number {
  return STEPS_A_LETTER * letters;
}

/** What any answer from the world costs. `letters` is its length as JSON, for a caller that has written it out already. */
export function priceOfAnswer(answer: Plain, letters?: number): number {
  return STEPS_A_REQUEST + priceOfLetters(answer, letters);
}

/** For a module's function that reads. */
export function priceOfReading(name: string, answer: Plain): number {
  return priceOfLetters(answer) + (STEPS_TO_READ[name] ?? 0);
}

/** The square into which a way has been found, if one has. A command answers with its result first. */
export function squareReached(name: string, given: Plain, answer: Plain): string | undefined {
  if (!SURVEYING.includes(name)) return undefined;
  const [x, y] = [valueAt(given, ["x"]), valueAt(given, ["y"])];
  const isFound = valueAt(answer, Array.isArray(answer) ? [0] : ["possible"]);
  if (!isFound || typeof x !== "number" || typeof y !== "number") return undefined;
  return `${Math.floor(x / TILES_A_SQUARE)} ${Math.floor(y / TILES_A_SQUARE)}`;
}

function priceOfRisks(name: string, answer: Plain): number {
  if (name === "risks.work") return STEPS_A_RISK.ofWork;
  const told = [
    answer,
    valueAt(answer, ["peril"]),
    valueAt(answer, ["peril_left"]),
    valueAt(answer, ["forecast", "peril"]),
  ];
  return told.some((peril) => valueAt(peril, ["wound"])) ? STEPS_A_RISK.ofBeasts : 0;
}

/** What a query or command costs beyond its answer, for the work that does not show there. */
export function priceOfWork(world: World, name: string, given: Plain, answer: Plain): number {
  const total = itemsOf(answer) && valueAt(answer, ["total"]);
  const listing = typeof total === "number" ? total * stepsAnItem(name, valueAt(given, ["sort"])) : 0;
  return listing + priceOfRisks(name, answer) + (SURCHARGES[name]?.(world, given, answer) ?? 0);
}

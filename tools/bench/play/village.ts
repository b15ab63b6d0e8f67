// One scripted player's game, from the landing to its last day, and what came of it.
import { join } from "node:path";
import { z } from "zod";
import { describeFault } from "../../../engine/core/fault.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { daysPassed, TICKS_PER_DAY } from "../../../engine/core/time.ts";
import type { Game } from "../../../engine/game/game.ts";
import type { Genesis } from "../../../engine/kernel/base/beginnings.ts";
import { daysInYear } from "../../../engine/kernel/content/calendar.ts";
import type { HistoryEvent } from "../../../engine/kernel/history/event.ts";
import { GAME_ROOT } from "../../../engine/node/folders.ts";
import { headlessClient, readPackage, shelfFor } from "../../../engine/node/launch.ts";
import { Driver } from "../../../engine/scripting/driver.ts";
import { deathsQuery } from "../../../engine/systems/families/death-queries.ts";
import { countBuildings } from "../../cli/run-summary.ts";

const PAGE = 200;

export const PLAYERS = ["idle", "careful", "foolish"] as const;
export type PlayerName = (typeof PLAYERS)[number];

export interface Match {
  readonly player: PlayerName;
  readonly genesis: Genesis;
  readonly years: number;
}

export interface Played {
  readonly player: PlayerName;
  readonly seed: number;
  /** At the end of each year. */
  readonly people: number[];
  /** Until the village was abandoned, if it was. */
  readonly days: number;
  readonly person_years: number;
  readonly commands: number;
  /** The text of each, and its day. */
  readonly troubles: string[];
  readonly households_left: string[];
  readonly choices: number;
  /** The cause of each, and its day. */
  readonly untimely_deaths: string[];
  /** The untimely deaths that lead back to no omen, warning, choice or order. */
  readonly unforeseen_deaths: number;
  /** Those that lead back to a warning, and no further. */
  readonly only_warned_deaths: number;
  readonly charter_stage_days: number[];
  readonly charter_day?: number;
  readonly buildings: string[];
}

/** A player is an ordinary addon, with no standard interface beside it, so it has only what a player has. */
async function clientFor(player: PlayerName) {
  const own = readPackage({ path: join(GAME_ROOT, "tools/bench/players", player), origin: "flag" });
  const client = await headlessClient({ ...shelfFor({}), packages: [own] }, console.error);
  client.problems.onEach = (problem) => {
    throw new Refusal(describeFault(problem));
  };
  return client;
}

const deathList = z.object({
  items: z.array(
    z.object({
      tick: z.int(),
      cause_id: z.string(),
      visitor: z.boolean(),
      leads_back_to: z.object({ kind_id: z.string() }).optional(),
    }),
  ),
});

/** Visitors are left out. */
function untimelyDeathsIn({ world }: Game): z.output<typeof deathList>["items"] {
  const deaths = [];
  for (let offset = 0; ; offset += PAGE) {
    const { items } = deathList.parse(deathsQuery.run(world, { untimely: true, offset, limit: PAGE }));
    deaths.push(...items);
    if (items.length < PAGE) return deaths.filter(({ visitor }) => !visitor).reverse();
  }
}

/** The events of each kind that have happened at home, kept up as the world runs. History forgets some. */
function followEvents(game: Game): (kind: string) => HistoryEvent[] {
  const home = game.world.settlements.players().id;
  const events = new Map<string, HistoryEvent[]>();
  const tell = game.onEvent;
  game.onEvent = (event) => {
    tell?.(event);
    if (event.settlement !== home) return;
    const earlier = events.get(event.kind) ?? [];
    earlier.push(event);
    events.set(event.kind, earlier);
  };
  return (kind) => events.get(kind) ?? [];
}

function dayOf(tick: number): number {
  return daysPassed(tick) + 1;
}

function auditOrRefuse(game: Game, player: PlayerName): void {
  const [failure] = game.audit();
  if (failure) throw new Refusal(`The ${player} player, on seed ${game.world.seed}, at tick ${game.tick}: ${failure}.`);
}

export async function play({ player, genesis, years }: Match): Promise<Played> {
  const client = await clientFor(player);
  client.application.startWorld(genesis);
  const driver = new Driver(client);
  const game = client.application.game as Game;
  const { world } = game;
  const home = world.settlements.players().id;
  const residents = () => world.people.residentsOf(home).length;
  const yearLength = daysInYear(world.catalog);
  const eventsOf = followEvents(game);
  const daysOf = (kind: string) => eventsOf(kind).map(({ tick }) => dayOf(tick));
  const toldOf = (kind: string) => eventsOf(kind).map(({ text, tick }) => `${text} ${dayOf(tick)}`);
  const people: number[] = [];
  let [days, personDays] = [0, 0];
  for (let day = 1; day <= years * yearLength; day++) {
    if (residents() > 0) {
      [days, personDays] = [day, personDays + residents()];
      driver.advance(TICKS_PER_DAY);
      auditOrRefuse(game, player);
    }
    if (day % yearLength === 0) people.push(residents());
  }
  const deaths = untimelyDeathsIn(game);
  return {
    player,
    seed: world.seed,
    people,
    days,
    person_years: personDays / yearLength,
    commands: game.journal.entries.length,
    troubles: toldOf("trouble.omen"),
    households_left: toldOf("household.left"),
    choices: daysOf("choice.asked").length,
    untimely_deaths: deaths.map(({ cause_id, tick }) => `${cause_id} ${dayOf(tick)}`),
    unforeseen_deaths: deaths.filter(({ leads_back_to }) => !leads_back_to).length,
    only_warned_deaths: deaths.filter(({ leads_back_to }) => leads_back_to?.kind_id === "warning").length,
    charter_stage_days: daysOf("charter.stage_done"),
    charter_day: daysOf("charter.fulfilled").at(0),
    buildings: Object.keys(countBuildings(game)),
  };
}

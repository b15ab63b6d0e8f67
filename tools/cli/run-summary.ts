// The figures that `steading simulate` gives at the end of a run.
import type { PersonId } from "../../engine/core/ids.ts";
import { TICKS_PER_DAY } from "../../engine/core/time.ts";
import type { Game } from "../../engine/game/game.ts";
import { QUERIES } from "../../engine/game/registry.ts";
import type { HistoryEvent } from "../../engine/kernel/history/event.ts";
import { isGrown } from "../../engine/kernel/people/ages.ts";
import { EMIGRATED } from "../../engine/kernel/people/people.ts";
import { unhoused } from "../../engine/systems/housing/housing.ts";
import { identityOf } from "../../engine/systems/planning/survey.ts";

export function countLiving({ world }: Game): number {
  return world.settlements.all().reduce((sum, { id }) => sum + world.people.residentsOf(id).length, 0);
}

/** What stands in the player's settlement, by kind. */
export function countBuildings({ world }: Game): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const building of world.buildings.standingIn(world.settlements.players().id)) {
    const { id, is_buildable } = world.buildings.kind(building);
    if (is_buildable) counts[id] = (counts[id] ?? 0) + 1;
  }
  return counts;
}

/** Counts what happens in the whole world from when it is made. */
export class RunTally {
  auditFailures: string[] = [];
  readonly rejections: string[] = [];
  milliseconds = 0;
  personTicks = 0;
  private births = 0;
  private arrivals = 0;
  private buildingsFinished = 0;
  private readonly decisionsBefore: number;
  private readonly goneBefore: ReadonlySet<PersonId>;

  constructor(private readonly game: Game) {
    const { people, effort } = game.world;
    this.decisionsBefore = effort.decisions;
    this.goneBefore = new Set(people.ids.filter((id) => people.death(id)));
  }

  hear({ kind, people }: HistoryEvent): void {
    if (kind === "person.born") this.births++;
    // A couple or a family comes in one event.
    if (kind === "person.arrived") this.arrivals += people.length;
    if (kind === "project.finished") this.buildingsFinished++;
  }

  summary() {
    const { game } = this;
    const { world } = game;
    const settlement = world.settlements.players();
    const residents = world.people.residentsOf(settlement.id);
    const gone: Record<string, number> = {};
    for (const id of world.people.ids) {
      const death = world.people.death(id);
      const hasOnlyMovedOn = death?.cause === EMIGRATED && world.people.isVisitor(id);
      if (death && !hasOnlyMovedOn && !this.goneBefore.has(id)) gone[death.cause] = (gone[death.cause] ?? 0) + 1;
    }
    const { [EMIGRATED]: emigrants = 0, ...deaths } = gone;
    return {
      seed: world.seed,
      settlement: settlement.name,
      tick: game.tick,
      hash: game.hash(),
      population: countLiving(game),
      residents: residents.length,
      births: this.births,
      arrivals: this.arrivals,
      grown_natives: residents.filter(
        (id) => world.people.bornAt(id) > 0 && world.kin.parents(id).length > 0 && isGrown(world, id),
      ).length,
      deaths,
      emigrants,
      unhoused: unhoused(world, settlement.id),
      rank: identityOf(world, settlement.id).rank.id,
      food: QUERIES.get("goods.get")?.run(world, { id: world.catalog.wares.food.id }),
      buildings: countBuildings(game),
      buildings_finished: this.buildingsFinished,
      audit_failures: this.auditFailures,
      rejections: this.rejections,
      person_days: Math.round((100 * this.personTicks) / TICKS_PER_DAY) / 100,
      decisions: world.effort.decisions - this.decisionsBefore,
      step_seconds: Math.round(this.milliseconds * 1000) / 1e6,
    };
  }
}

export function describeSummary(summary: ReturnType<RunTally["summary"]>, wasAudited: boolean): string {
  const deaths = Object.entries(summary.deaths).map(([cause, count]) => `${count} (${cause})`);
  return [
    `\n${summary.settlement}, seed ${summary.seed}, at tick ${summary.tick}`,
    `  Residents: ${summary.residents}, of ${summary.population} people in the world`,
    `  Rank: ${summary.rank}, with ${summary.unhoused} unhoused`,
    "The whole world, in this run",
    `  Births: ${summary.births}, and ${summary.arrivals} came to stay`,
    `  Deaths: ${deaths.join(", ") || "none"}`,
    `  Left for good: ${summary.emigrants}`,
    `  Buildings finished: ${summary.buildings_finished}`,
    `  Decisions: ${summary.decisions} in ${summary.person_days} person-days, stepped in ${summary.step_seconds.toFixed(2)} s`,
    ...(wasAudited ? [`  Audit: ${summary.audit_failures.length === 0 ? "clean" : "failed"}`] : []),
    `  Hash: ${summary.hash}\n`,
  ].join("\n");
}

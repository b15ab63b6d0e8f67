// What would advance a goal, in ids and numbers and in words. It only reasons.
import { z } from "zod";
import { inSentence, sentence } from "../../api/phrases.ts";
import { greatestBy } from "../../core/extremes.ts";
import type { BuildingId } from "../../core/ids.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { amountOf } from "../../kernel/vocabulary/names.ts";
import { stockOf } from "../economy/shortages.ts";
import { unhoused } from "../housing/housing.ts";
import type { Work } from "../works/kinds.ts";
import type { Means } from "../works/means.ts";
import { obstacleTo } from "../works/obstacles.ts";
import { allWorks, placedWorks, workOfKind } from "../works/standing.ts";
import type { Goal } from "./kinds.ts";
import { canBeBuilt, kindsOf, wareOf } from "./measures.ts";
import type { World } from "./world.ts";

export const stepShape = z
  .object({
    kind_id: z
      .enum(["building", "work", "site", "upkeep", "good", "people", "animals", "events", "days", "skill"])
      .describe(
        "Ask for a `building` with `plans.sponsor`, and begin a `work` with `works.begin`. A `site` is rising, and wants " +
          "hands and materials. `upkeep` is owed. The rest say how many more are wanted.",
      ),
    building_id: z.string().optional().describe("A kind of building. For a good, what makes it."),
    work_id: z.string().optional(),
    good_id: z.string().optional(),
    building: z.int().optional().describe("The site, or the work that is owed."),
    amount: z.int(),
    text: z.string(),
  })
  .meta({ title: "Step" });
export type Step = z.output<typeof stepShape>;

interface Facts {
  readonly kind?: BuildingKind;
  readonly work?: Work;
  readonly ware?: Ware;
  readonly building?: number;
}

export class Adviser {
  constructor(
    private readonly world: World,
    private readonly means: Means,
  ) {}

  stepsFor(goal: Goal, lacking: number): Step[] {
    const { world, means } = this;
    const ware = wareOf(world, goal);
    switch (goal.measure) {
      case "housed":
        return this.toHouse(lacking);
      case "buildings": {
        const kinds = kindsOf(world, goal).filter((kind) => canBeBuilt(world, kind, means));
        const kind = kinds.find((each) => this.sitesOf(each).length > 0) ?? kinds.at(0);
        return kind ? this.toBuild(kind, lacking) : [];
      }
      case "works":
        return this.toHaveWorks(lacking);
      case "stock":
      case "made":
        return ware ? this.toHaveGoods(goal, ware, lacking) : [];
      case "animals": {
        const pen = this.best((kind) => kind.animals ?? 0);
        const room = this.totalOf((kind) => kind.animals ?? 0);
        return [...(pen && room < goal.amount ? this.toBuild(pen, 1) : []), this.step("animals", lacking)];
      }
      case "events":
        return [this.step("events", lacking)];
      case "days_without":
        return [this.step("days", lacking)];
      case "skill":
        return [this.step("skill", lacking)];
      default:
        return [];
    }
  }

  private get settlement() {
    return this.world.settlements.players().id;
  }

  private step(kind_id: Step["kind_id"], amount: number, { kind, work, ware, building }: Facts = {}): Step {
    const { catalog } = this.world;
    const values = { amount, building: inSentence(catalog, kind?.name), goods: ware ? amountOf(ware, amount) : "" };
    const text = sentence(catalog, `charter.step.${kind_id}`, values);
    return { kind_id, building_id: kind?.id, work_id: work?.id, good_id: ware?.id, building, amount, text };
  }

  private sitesOf(kind: BuildingKind) {
    const { buildings } = this.world;
    return buildings.sitesIn(this.settlement).filter((site) => buildings.kind(site) === kind);
  }

  /** Of all that stands or rises. */
  private totalOf(amountOn: (kind: BuildingKind) => number): number {
    const { buildings } = this.world;
    const all = [...buildings.standingIn(this.settlement), ...buildings.sitesIn(this.settlement)];
    return all.map((id) => buildings.kind(id)).reduce((sum, kind) => sum + (kind.is_buildable ? amountOn(kind) : 0), 0);
  }

  /** The small building that gives the most for its labour. */
  private best(amountOn: (kind: BuildingKind) => number): BuildingKind | undefined {
    const { catalog } = this.world;
    const kinds = catalog.buildings.all.filter(
      (kind) => kind.is_buildable && amountOn(kind) > 0 && !workOfKind(catalog, kind) && this.means.canHave(kind),
    );
    return greatestBy(kinds, (kind) => amountOn(kind) / kind.labour_hours);
  }

  private toBuild(kind: BuildingKind, wanted: number): Step[] {
    const { world } = this;
    const work = workOfKind(world.catalog, kind);
    const sites = this.sitesOf(kind);
    const rising = sites.map((building) =>
      this.step(
        "site",
        Math.ceil((1 - world.buildings.progress(building)) * (world.buildings.wholeLabour(building) / 60)),
        { kind, work, building },
      ),
    );
    if (sites.length >= wanted) return rising;
    if (!work) return [this.step("building", wanted - sites.length, { kind }), ...rising];
    const shut = placedWorks(world).find((placed) => placed.work === work);
    if (shut) return [this.step("upkeep", 1, { kind, work, building: shut.building })];
    const short = work.is_great ? work.from_residents - world.people.residentsOf(this.settlement).length : 0;
    return [short > 0 ? this.step("people", short) : this.step("work", 1, { kind, work })];
  }

  private toHouse(lacking: number): Step[] {
    const { world, settlement } = this;
    const newcomers = lacking - unhoused(world, settlement);
    const home = this.best((kind) => kind.beds ?? 0);
    const isEmpty = (id: BuildingId) => world.households.livingIn(id).length === 0;
    const homes = [...world.buildings.standingIn(settlement), ...world.buildings.sitesIn(settlement)];
    // Settlers come for a home that stands empty.
    const hasSpare = homes.some((id) => world.buildings.kind(id).beds !== undefined && isEmpty(id));
    return [
      ...(newcomers > 0 ? [this.step("people", newcomers)] : []),
      ...(home && !hasSpare ? [this.step("building", 1, { kind: home })] : []),
    ];
  }

  private toHaveWorks(lacking: number): Step[] {
    const { world } = this;
    const kindOf = (work: Work) => world.catalog.buildings.get(work.building);
    const unready = placedWorks(world).filter(
      ({ work, building }) => !work.is_great && !world.buildings.isFinished(building),
    );
    const possible = allWorks(world.catalog)
      .filter((work) => !work.is_great && !obstacleTo(world, work, this.means))
      .sort((first, second) => kindOf(first).labour_hours * first.cost - kindOf(second).labour_hours * second.cost);
    return [...unready.map(({ work }) => work), ...possible]
      .slice(0, lacking)
      .flatMap((work) => this.toBuild(kindOf(work), 1));
  }

  private toHaveGoods(goal: Goal, ware: Ware, lacking: number): Step[] {
    const { world, means } = this;
    const roomIn = ({ stores = {} }: BuildingKind) =>
      world.catalog.wares
        .amounts(stores)
        .reduce((sum, each) => sum + (ware.goods.every((good) => each.ware.has(good)) ? each.amount : 0), 0);
    const isCramped =
      goal.measure === "stock" &&
      Math.max(this.totalOf(roomIn), stockOf(world, this.settlement, ware).capacity) < goal.amount;
    const store = isCramped ? this.best(roomIn) : undefined;
    return [
      ...[...means.missingFor(ware), ...(store ? [store] : [])].flatMap((kind) =>
        this.toBuild(kind, this.sitesOf(kind).length + 1).slice(0, 1),
      ),
      this.step("good", lacking, { ware, kind: means.makerOf(ware) }),
    ];
  }
}

// What a settlement might build, scored. It only reasons: nothing here changes the world.
import type { Catalog } from "../../catalog/catalog.ts";
import { type BuildingId, NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { daysUntilLean } from "../../kernel/content/calendar.ts";
import { mostHouseholds } from "../../kernel/content/dwellings.ts";
import type { BinRole } from "../../kernel/content/holdings.ts";
import type { BuildingKind, Good, SourceKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { isLivedIn } from "../../kernel/people/homes.ts";
import { isLargeWork } from "../construction/hooks.ts";
import { mostWantedBridge, mostWantedRoad } from "../construction/roads.ts";
import { fundingFor } from "../construction/sites.ts";
import { refusalAt } from "../construction/siting.ts";
import { extremesOf, isOpenedIn, misfitOf } from "../endowments/levels.ts";
import { bedless } from "../housing/beds.ts";
import { mostInNeed, unhoused } from "../housing/housing.ts";
import type { Proposal } from "../work/assessments.ts";
import { easesFamine } from "../work/scarcity.ts";
import { areRivals, type Doubt, doubtsIn } from "./doubts.ts";
import { moreWishes, type Wish } from "./hooks.ts";
import { Supplies } from "./supplies.ts";
import { benefitOf, easesShortage, type Provision, survey } from "./survey.ts";
import type { World } from "./world.ts";

const TASTE = purpose("taste");
const LONGEST_CHAIN = 4;

type Draft = { -readonly [Field in keyof Proposal]: Proposal[Field] };

function thousandths(value: number): number {
  return Math.round(value * 1000);
}

function waresIn({ holdings }: Catalog, kind: BuildingKind, role: BinRole): Ware[] {
  return holdings[kind.index].finished.all.filter((bin) => bin.role === role).map(({ ware }) => ware);
}

/** A workshop whose goods only go to other buildings is wanted for their sake, and not for its own. */
function makesFinishedGoods({ holdings, ingredients, buildings }: Catalog, kind: BuildingKind): boolean {
  const isTakenBy = (other: BuildingKind, ware: Ware) =>
    [
      ...holdings[other.index].asSite.all,
      ...holdings[other.index].finished.all.filter(({ role }) => role === "input"),
    ].some((bin) => bin.ware.overlaps(ware));
  const outputs = holdings[kind.index].recipes.flatMap((recipe) => ingredients[recipe.index].outputs);
  return outputs.some(
    ({ ware }) => ware.goods[0].nourishes ?? !buildings.all.some((other) => other !== kind && isTakenBy(other, ware)),
  );
}

class Reasoner {
  private readonly provisions: Provision[];
  private readonly residents: number;
  private readonly unhoused: number;
  private readonly existing: BuildingKind[];
  /** The goods that what exists makes, and those that it takes in. */
  private readonly flows: Set<Good>[];
  private readonly supplies: Supplies;
  private readonly wishes: Wish[];
  private sourceKinds: SourceKind[] | undefined;

  constructor(
    private readonly world: World,
    private readonly settlement: SettlementId,
  ) {
    const { buildings } = world;
    this.provisions = survey(world, settlement);
    this.supplies = new Supplies(world, settlement);
    this.wishes = moreWishes.all(world, settlement).flat();
    this.unhoused = unhoused(world, settlement);
    this.residents = world.people.residentsOf(settlement).length;
    this.existing = [...buildings.standingIn(settlement), ...buildings.sitesIn(settlement)].map((id) =>
      buildings.kind(id),
    );
    const kinds = [...new Set(this.existing)];
    this.flows = (["output", "input"] as const).map(
      (role) => new Set(kinds.flatMap((kind) => waresIn(world.catalog, kind, role)).flatMap(({ goods }) => goods)),
    );
  }

  draft(kind: BuildingKind): Draft {
    const { world, settlement } = this;
    const own = this.needFor(kind);
    const wish = this.wishes.find((each) => each.kind === kind);
    const { need, domain, leaning } = wish && wish.need > own.need ? { ...own, need: wish.need, leaning: 1 } : own;
    const isWantedAgain = kind.beds !== undefined || !this.existing.includes(kind);
    const replaces = need === 0 && isWantedAgain ? this.readyToUpgradeTo(kind) : NONE;
    const units = Object.values(kind.materials).reduce((sum, amount) => sum + amount, 0);
    const { scores } = world.catalog.tuning.planning;
    // Nobody who lacks a bed is particular about the roof.
    const spread = kind.beds && need > 0 ? scores.taste_spread / 3 : scores.taste_spread;
    const taste = 1 + spread * (2 * streamFor(world.seed, TASTE, settlement, purpose(kind.id)).fraction() - 1);
    const household =
      mostHouseholds(kind) === 1
        ? (world.households.livingIn(replaces).at(0) ?? mostInNeed(world, settlement)?.id)
        : undefined;
    const draft: Draft = {
      kind: kind.id,
      score: 0,
      domain,
      replaces,
      ...(wish && { target: wish.ware.id }),
      leadsTo: undefined,
      downstream: 0,
      sponsor:
        household !== undefined && 2 * world.money.held(household) >= fundingFor(world, kind) ? household : settlement,
      need: thousandths(replaces === NONE ? need : scores.upgrade_need),
      leaning: thousandths(leaning * taste * this.pullOfLand(kind, domain)),
      thrift: thousandths(
        scores.halving_hours / (scores.halving_hours + kind.labour_hours + units * scores.hours_per_material),
      ),
      ...this.obstacleTo(kind),
    };
    return rescored(draft);
  }

  doubtsAmong(possible: readonly BuildingKind[]): (kind: BuildingKind) => Doubt | undefined {
    return doubtsIn(this.world, this.settlement, this.existing, possible);
  }

  /** While most have no bed, nothing is built for the sake of a later building, unless that is a home. */
  plansAheadFor(kind: BuildingKind): boolean {
    return kind.beds !== undefined || 2 * this.unhoused <= this.residents;
  }

  /** Whether it would give a ware that cannot be had now, itself or by opening a source. */
  yields(kind: BuildingKind, ware: Ware): boolean {
    const { catalog } = this.world;
    const makes = catalog.holdings[kind.index].finished.all.some(
      (bin) => bin.role === "output" && bin.ware.overlaps(ware),
    );
    const gives = ({ good }: SourceKind) => ware.has(catalog.goods.get(good));
    return (
      (makes || (kind.provides.length > 0 && this.sourcesOpenedBy(kind).some(gives))) && !this.existing.includes(kind)
    );
  }

  private pullOfLand(kind: BuildingKind, domain = ""): number {
    const { world, settlement } = this;
    const isOwn = !kind.beds && isOpenedIn(world, settlement, kind);
    return extremesOf(world, settlement).reduce(
      (pull, { leans }) => pull * (leans[domain] ?? 1),
      isOwn ? world.catalog.tuning.planning.scores.own_land : 1,
    );
  }

  /** Of the kinds that the settlement has. */
  private sourcesOpenedBy({ provides }: BuildingKind): SourceKind[] {
    const { sources } = this.world;
    this.sourceKinds ??= [...new Set(sources.in(this.settlement).map((id) => sources.kind(id)))];
    return this.sourceKinds.filter(({ requires }) => requires !== undefined && provides.includes(requires));
  }

  private needFor(kind: BuildingKind): { need: number; domain: string | undefined; leaning: number } {
    const { world, settlement, residents } = this;
    const count = this.existing.filter((other) => other === kind).length;
    const none = { need: 0, domain: undefined, leaning: 1 };
    if (kind.ground === "road" || kind.ground === "bridge") {
      const stretches =
        count > 0
          ? []
          : kind.ground === "road"
            ? mostWantedRoad(world, settlement, kind)
            : mostWantedBridge(world, settlement);
      if (stretches.length === 0) return none;
    } else if (!kind.beds && count >= Math.ceil(residents / kind.one_for)) return none;
    const isWantedAnyway =
      count === 0 && (this.usesWhatLiesIdle(kind) || (!kind.benefits && makesFinishedGoods(world.catalog, kind)));
    const { scores } = world.catalog.tuning.planning;
    const least = { ...none, need: isWantedAnyway || easesFamine(world, settlement, kind) ? scores.workshop_need : 0 };

    const bedsPromised = world.buildings
      .sitesIn(settlement)
      .reduce((sum, id) => sum + (world.buildings.kind(id).beds ?? 0), 0);
    // In a home for one household, beds beyond what the neediest lacks count for nothing.
    const neediest = mostHouseholds(kind) === 1 && mostInNeed(world, settlement);
    const bedsWanted = neediest ? bedless(world, neediest) : Infinity;
    const pulls = this.provisions.map(({ domain, promised, weight, leaning }) => {
      if (easesShortage(world, settlement, kind, domain)) return { pull: weight / 2, domain: domain.id, leaning };
      const lacking = kind.beds ? this.unhoused - bedsPromised : residents - promised;
      const useful = Math.min(benefitOf(kind, domain), lacking, bedsWanted);
      // The last few who lack something still count for a good deal.
      const pull =
        useful > 0
          ? weight *
            (0.4 + (0.6 * lacking) / residents) *
            Math.min(1, 0.3 + useful / Math.min(residents, scores.many_served))
          : 0;
      return { pull, domain: domain.id, leaning };
    });
    const need = pulls.reduce((sum, { pull }) => sum + pull, 0);
    if (need <= least.need) return least;
    const [strongest] = pulls.sort((first, second) => second.pull - first.pull);
    return {
      need,
      domain: strongest.domain,
      leaning: pulls.reduce((sum, { pull, leaning }) => sum + pull * leaning, 0) / need,
    };
  }

  /** Whether it would take in something that is made here, and that nothing else here has a use for. */
  private usesWhatLiesIdle(kind: BuildingKind): boolean {
    const [made, taken] = this.flows;
    const isIdle = (ware: Ware) =>
      ware.goods.some((good) => made.has(good)) && !ware.goods.some((good) => taken.has(good));
    return waresIn(this.world.catalog, kind, "input").some((ware) => !ware.isEssential && isIdle(ware));
  }

  /** Nobody takes a roof off with winter coming, or while anyone lacks one. */
  private readyToUpgradeTo(kind: BuildingKind): BuildingId {
    const { world, settlement } = this;
    const { buildings } = world;
    const { upgrades } = world.catalog.tuning.planning;
    if (daysUntilLean(world.catalog, world.agenda.tick) < upgrades.days_before_winter || this.unhoused > 0) return NONE;
    const fits = (id: BuildingId) =>
      !refusalAt(world, world.settlements.get(settlement), kind, world.places.position(id), id);
    // A hut becomes a cottage, or whatever stands in for a cottage here.
    const isUsual = this.existing.includes(kind) || isOpenedIn(world, settlement, kind);
    const leadsToIt = ({ upgrades_to: next }: BuildingKind) =>
      next === kind.id || (next !== undefined && isUsual && areRivals(world.catalog, next, kind.id));
    const isUsed = (id: BuildingId) => !buildings.kind(id).beds || isLivedIn(world, id);
    return (
      buildings
        .standingIn(settlement)
        .find(
          (id) =>
            leadsToIt(buildings.kind(id)) &&
            buildings.condition(id) < upgrades.condition_below &&
            isUsed(id) &&
            !world.fires.at(id) &&
            fits(id),
        ) ?? NONE
    );
  }

  private obstacleTo(kind: BuildingKind): Pick<Proposal, "obstacle" | "ware"> {
    const { world, settlement } = this;
    const { holdings, ingredients } = world.catalog;
    if (world.orders.of(settlement).forbiddenBuildings.includes(kind.id))
      return { obstacle: "forbidden", ware: undefined };
    const material = holdings[kind.index].asSite.all.find(({ ware, capacity }) => !this.supplies.has(ware, capacity));
    if (material) return { obstacle: "material", ware: material.ware.id };

    const { stocked_batches } = world.catalog.tuning.planning;
    const missing = holdings[kind.index].recipes.map((recipe) => {
      const { inputs, outputs } = ingredients[recipe.index];
      // Seed comes back with the harvest, so one sowing is enough.
      const batchesOf = (ware: Ware) => (outputs.some((output) => output.ware.overlaps(ware)) ? 1 : stocked_batches);
      return inputs.find(({ ware, amount }) => !this.supplies.has(ware, amount * batchesOf(ware)))?.ware;
    });
    const served = world.catalog.wares.find(kind.visit?.serves ?? "");
    const burnt = world.catalog.wares.find(kind.hearth?.fuel ?? "");
    if (missing.length > 0 && missing.every(Boolean)) return { obstacle: "input", ware: missing[0]?.id };
    if (served && missing.length === 0 && !this.supplies.has(served, 1)) return { obstacle: "input", ware: served.id };
    if (burnt && !burnt.isEssential && !kind.beds && !this.supplies.has(burnt, 1))
      return { obstacle: "input", ware: burnt.id };
    const opensNothing = kind.provides.length > 0 && missing.length === 0 && this.sourcesOpenedBy(kind).length === 0;
    return {
      obstacle: opensNothing ? "source" : undefined,
      ware: undefined,
    };
  }
}

function rescored(draft: Draft): Draft {
  draft.score = Math.round((draft.need * draft.leaning * draft.thrift) / 1e6) + draft.downstream;
  return draft;
}

/** Every kind that anything speaks for. What the player has sponsored comes first, and then the best. */
export function propose(world: World, settlement: SettlementId): Proposal[] {
  const { catalog } = world;
  const { sponsored } = world.orders.of(settlement);
  const reasoner = new Reasoner(world, settlement);
  const kinds = catalog.buildings.all.filter(
    (kind) =>
      kind.is_buildable &&
      !misfitOf(world, settlement, kind) &&
      (sponsored.includes(kind.id) || !isLargeWork.some(world, settlement, kind)),
  );
  const drafts = kinds.map((kind) => reasoner.draft(kind));
  const wanted = (draft: Draft) => draft.score + (sponsored.includes(draft.kind) ? 1000 : 0);

  const doubtOf = reasoner.doubtsAmong(kinds.filter((_, index) => !drafts[index].obstacle));
  const doubts = new Map(drafts.map((draft, index) => [draft, doubtOf(kinds[index])]));
  // What the player asks for is never doubted, and nor is what it depends on.
  const asked = new Set(drafts.filter(({ kind, target }) => sponsored.includes(kind) || target !== undefined));
  const doubtAbout = (draft: Draft) => (asked.has(draft) ? undefined : doubts.get(draft));

  for (let link = 0; link < LONGEST_CHAIN; link++) {
    for (const blocked of drafts) {
      const ware = wanted(blocked) > 0 && !doubtAbout(blocked) ? catalog.wares.find(blocked.ware ?? "") : undefined;
      if (!ware || !reasoner.plansAheadFor(catalog.buildings.get(blocked.kind))) continue;
      const downstream = Math.round(wanted(blocked) * catalog.tuning.planning.scores.passed_to_supplier);
      drafts.forEach((supplier, index) => {
        if (
          supplier === blocked ||
          blocked.leadsTo === supplier.kind ||
          downstream <= supplier.downstream ||
          !reasoner.yields(kinds[index], ware)
        )
          return;
        rescored(Object.assign(supplier, { downstream, leadsTo: blocked.kind }));
        if (asked.has(blocked) && doubts.get(supplier)?.obstacle !== "rival") asked.add(supplier);
      });
    }
  }
  for (const draft of drafts) if (draft.obstacle !== "forbidden") Object.assign(draft, doubtAbout(draft));
  const placeOf = ({ kind, obstacle }: Draft) =>
    sponsored.includes(kind) ? sponsored.indexOf(kind) : sponsored.length + Number(obstacle === "rival");
  return drafts
    .filter((draft) => wanted(draft) > 0)
    .sort((first, second) => placeOf(first) - placeOf(second) || second.score - first.score);
}

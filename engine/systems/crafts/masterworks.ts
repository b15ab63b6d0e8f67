// A master's best work, which is an heirloom that is worn: how it is made, given and used.
import { bestBy } from "../../core/extremes.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import type { SignalOf } from "../../kernel/base/world.ts";
import { GEAR_SLOTS, FINEST } from "../../kernel/content/goods-schema.ts";
import type { Good, Recipe } from "../../kernel/content/kinds.ts";
import { priceByQuality } from "../../kernel/goods/quality.ts";
import { available, useUp } from "../../kernel/goods/transfers.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { isGrown, isOldEnoughToWork } from "../../kernel/people/ages.ts";
import type { Heirloom } from "../families/heirlooms.ts";
import { gearDisplaced } from "./hooks.ts";
import type { World } from "./world.ts";

const INSPIRATION = purpose("inspiration");
/** Wearing is renewed daily, so one that changes hands by any road is soon off its old wearer. */
const RENEWED_FOR = TICKS_PER_DAY + 1;

export function goodOf({ catalog }: World, { work }: Heirloom): Good | undefined {
  return work && catalog.goods.find(work.good);
}

/** In coins. One that is only a keepsake is worth nothing to a stranger. */
export function worthOf(world: World, heirloom: Heirloom): number {
  const { catalog } = world;
  const price = goodOf(world, heirloom)?.price ?? 0;
  return Math.round(price * priceByQuality(catalog, FINEST) * catalog.tuning.masterworks.worth);
}

/** Of two for one slot, the one that they have had longer. */
export function wornBy(world: World, person: PersonId, slot: string): Heirloom | undefined {
  const found = world.heirlooms.of(person).find((each) => goodOf(world, each)?.equips?.slot === slot);
  return found && isOldEnoughToWork(world, person) ? found : undefined;
}

function putOn(world: World, person: PersonId): Heirloom[] {
  return GEAR_SLOTS.flatMap((slot) => {
    const heirloom = wornBy(world, person, slot);
    const good = heirloom && goodOf(world, heirloom);
    if (!good) return [];
    const until = world.agenda.tick + RENEWED_FOR;
    // Whatever would outlast a renewal is not the masterwork itself.
    if (world.workers.wearing(person, slot, until)) gearDisplaced.run(world, person, slot);
    world.workers.equip(person, slot, good, until, FINEST);
    return heirloom;
  });
}

/** Call before they part with it. */
export function takeOff(world: World, person: PersonId, heirloom: Heirloom): void {
  const good = goodOf(world, heirloom);
  if (good?.equips && wornBy(world, person, good.equips.slot) === heirloom)
    world.workers.equip(person, good.equips.slot, good, 0);
}

export function wearMasterworks(world: World, settlement: SettlementId): void {
  for (const person of world.heirlooms.holders)
    if (world.heirlooms.of(person).some(({ work }) => work) && world.people.settlement(person) === settlement)
      for (const worn of putOn(world, person))
        world.heirlooms.amendWork(person, worn, ({ daysWorn }) => ({ daysWorn: daysWorn + 1 }));
}

export function giveHeirloomTo(world: World, giver: PersonId, heirloom: Heirloom, taker: PersonId): EventId {
  takeOff(world, giver, heirloom);
  world.heirlooms.give(giver, heirloom, taker);
  for (const person of [giver, taker]) putOn(world, person);
  return recordAbout(
    world,
    "heirloom.given",
    heirloom.work ? "heirloom.given.work" : "heirloom.given",
    [taker, giver],
    {
      term: `heirlooms/${heirloom.kind}`,
      causes: [heirloom.work?.event ?? NONE],
    },
  );
}

/** A weapon is for someone who goes armed. Otherwise the maker comes first, and then their household. */
function fittestFor(world: World, maker: PersonId, slot: string): PersonId {
  const { people } = world;
  const wanting = people
    .residentsOf(people.settlement(maker))
    .filter((person) => isGrown(world, person) && !wornBy(world, person, slot));
  const claimOf = (person: PersonId) =>
    4 * Number(slot === "weapon" && people.profession(person).carries !== undefined) +
    2 * Number(person === maker) +
    Number(people.household(person) === people.household(maker));
  return wanting.length > 0 ? bestBy(wanting, claimOf) : maker;
}

/** The names for such gear that nothing bears. */
export function freeNames({ catalog, heirlooms }: World, { equips }: Good): string[] {
  const borne = heirlooms.holders.flatMap((person) => heirlooms.of(person).map(({ kind }) => kind));
  return catalog.heirlooms.all
    .filter(({ id, masterwork }) => masterwork && masterwork.slot === equips?.slot && !borne.includes(id))
    .map(({ id }) => id);
}

export interface Making {
  readonly maker: PersonId;
  readonly good: Good;
  readonly recipe?: Recipe;
  readonly building?: SignalOf<"batch_made">["building"];
}

/** `kind` is one of the good's `freeNames`. */
export function makeMasterwork(world: World, kind: string, { maker, good, recipe, building = NONE }: Making): void {
  const event = recordAbout(world, "heirloom.made", "heirloom.made", [maker], {
    place: building,
    term: `heirlooms/${kind}`,
    good: good.id,
    amount: 1,
  });
  const materials = Object.keys(recipe?.inputs ?? {});
  const work = { good: good.id, materials, madeAt: world.agenda.tick, event, daysWorn: 0, uses: {} };
  const wearer = good.equips ? fittestFor(world, maker, good.equips.slot) : maker;
  const heirloom = world.heirlooms.create(maker, kind, work);
  if (wearer === maker) putOn(world, maker);
  else giveHeirloomTo(world, maker, heirloom, wearer);
}

/** A listener. The masterwork is one piece of the batch, and leaves the stock as any gear does that is put on. */
export function chanceMasterwork(world: World, made: SignalOf<"batch_made">): void {
  const { maker, building, recipe, good, quality } = made;
  const { tick } = world.agenda;
  const tuning = world.catalog.tuning.masterworks;
  if (!good.equips || quality < tuning.from_quality || !world.people.isAlive(maker)) return;
  const ranks = world.workers.skill(maker, world.catalog.trades.get(recipe.trade)) - tuning.from_rank;
  const luck = streamFor(world.seed, INSPIRATION, maker, tick);
  if (ranks < 0 || !luck.chance((1 + ranks) * tuning.chance_per_rank)) return;
  const isResting = world.annals
    .lifeOf(maker)
    .some((event) => event.kind === "heirloom.made" && tick - event.tick < tuning.rest_days * TICKS_PER_DAY);
  const names = freeNames(world, good);
  if (isResting || names.length === 0 || available(world, building, good, NONE) === 0) return;
  useUp(world, building, good, 1, "equipped");
  makeMasterwork(world, luck.pick(names), made);
}

/** A listener. A masterwork shares in what its wearer does. */
export function noteUses(world: World, { event }: SignalOf<"recorded">): void {
  for (const person of event.people) {
    for (const heirloom of world.heirlooms.of(person)) {
      const masterwork = heirloom.work && world.catalog.heirlooms.find(heirloom.kind)?.masterwork;
      if (!masterwork?.remembers.includes(event.kind) || wornBy(world, person, masterwork.slot) !== heirloom) continue;
      world.heirlooms.amendWork(person, heirloom, ({ uses }) => ({
        uses: { ...uses, [event.kind]: (uses[event.kind] ?? 0) + 1 },
      }));
    }
  }
}

/** A listener, so that an heir need not wait for the morning. */
export function wearInherited(world: World, { person }: SignalOf<"departed">): void {
  for (const holder of world.heirlooms.holders)
    if (world.heirlooms.of(holder).some(({ work, former }) => work && former.at(-1) === person)) putOn(world, holder);
}

export function clearMasterworks(world: World, clearing: Clearing): void {
  for (const holder of world.heirlooms.holders) {
    for (const heirloom of world.heirlooms.of(holder)) {
      if (!heirloom.work || goodOf(world, heirloom)) continue;
      world.heirlooms.discard(holder, heirloom);
      clearing.lose("heirlooms", heirloom.kind);
    }
  }
}

// What a choice offers, what each option costs, and why one cannot be taken. It only reasons.
import type { Part } from "../../api/phrases.ts";
import { nearestTile } from "../../core/geometry.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { mapValues } from "../../core/plain.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { stockOf } from "../economy/shortages.ts";
import { holds, unmet } from "../stories/conditions.ts";
import type { Setting } from "../stories/setting.ts";
import type { Choice, Costs, Offer } from "./choices.ts";
import { optionRefusal } from "./hooks.ts";
import type { OptionKind, Twist } from "./kinds.ts";
import type { World } from "./world.ts";

export interface Option {
  readonly offer: Offer;
  readonly kind: OptionKind;
  readonly costs: Costs;
}

export type Hindrance =
  | { readonly why: "goods"; readonly ware: Ware; readonly wanted: number; readonly stored: number }
  | { readonly why: "coins"; readonly wanted: number; readonly stored: number }
  | { readonly why: "unmet"; readonly condition: string }
  | { readonly why: "other"; readonly parts: Part[] };

function costsOf({ heads, costPercent }: Choice, { costs }: OptionKind): Costs {
  const scaled = (amount: number) => Math.ceil((amount * costPercent) / 100);
  const goods = { ...costs.goods };
  for (const [ware, each] of Object.entries(costs.per_head))
    goods[ware] = (Object.hasOwn(goods, ware) ? goods[ware] : 0) + each * heads;
  return { goods: mapValues(goods, scaled), coins: scaled(costs.coins) };
}

/** Without those that the content no longer has. */
export function optionsOf({ catalog }: World, choice: Choice): Option[] {
  const kinds = catalog.choices.find(choice.topic)?.options ?? [];
  return (choice.offers ?? kinds.map(({ id }): Offer => ({ id }))).flatMap((offer) => {
    const kind = kinds.find(({ id }) => id === (offer.template ?? offer.id));
    return kind ? { offer, kind, costs: offer.costs ?? costsOf(choice, kind) } : [];
  });
}

export function goodsIn({ catalog }: World, { goods }: Costs): { ware: Ware; amount: number }[] {
  return Object.entries(goods).flatMap(([id, amount]) => {
    const ware = catalog.wares.find(id);
    return ware && amount > 0 ? { ware, amount } : [];
  });
}

/** The grown resident who has been there longest, and is at home if any is. NONE if nobody lives there. */
export function speakerFor(world: World, settlement: SettlementId): PersonId {
  const residents = world.people.residentsOf(settlement);
  const grown = residents.filter((person) => isGrown(world, person));
  return grown.find((person) => !isAfield(world, person)) ?? grown.at(0) ?? residents.at(0) ?? NONE;
}

export function settingOfChoice(world: World, { settlement, people, speaker, place }: Choice): Setting {
  const { x, y } = nearestTile(
    world.places.has(place) ? world.places.door(place) : world.settlements.green(settlement),
  );
  const standIn = world.people.isAlive(speaker) ? speaker : speakerFor(world, settlement) || speaker;
  return { settlement, people: people.length > 0 ? people : [standIn], place, x, y };
}

export function hindranceTo(world: World, choice: Choice, { offer, kind, costs }: Option): Hindrance | undefined {
  const parts = optionRefusal.first(world, choice, offer);
  if (parts) return { why: "other", parts };
  const condition = unmet(world, settingOfChoice(world, choice), kind.when);
  if (condition !== undefined) return { why: "unmet", condition };
  const goods = goodsIn(world, costs);
  for (const { ware } of goods) {
    const { stored } = stockOf(world, choice.settlement, ware);
    // A loaf that is asked for as bread cannot also be paid as food.
    const within = goods.filter((other) => other.ware.goods.every((good) => ware.goods.includes(good)));
    const wanted = within.reduce((sum, { amount }) => sum + amount, 0);
    if (stored < wanted) return { why: "goods", ware, wanted, stored };
  }
  const stored = world.money.held(choice.settlement);
  return stored < costs.coins ? { why: "coins", wanted: costs.coins, stored } : undefined;
}

/** Those whose conditions hold, and which are therefore hinted at. */
export function twistsOf(world: World, choice: Choice, { kind }: Option): Twist[] {
  const setting = settingOfChoice(world, choice);
  const [first, second, ...rest] = setting.people;
  const turned = setting.people.length > 1 && { ...setting, people: [second, first, ...rest] };
  return kind.twists.filter(({ of, when }) => {
    const asked = of === "first" ? setting : turned;
    return asked && holds(world, asked, when);
  });
}

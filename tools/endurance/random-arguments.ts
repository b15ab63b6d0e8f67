// Arguments for any command or query, made up from its schema: mostly things that are in the world, and sometimes nonsense.
import { z } from "zod";
import type { Kind } from "../../engine/catalog/catalog.ts";
import { CONTENT_KINDS } from "../../engine/catalog/content-schema.ts";
import type { Plain } from "../../engine/core/plain.ts";
import type { RandomStream } from "../../engine/core/random.ts";
import type { World } from "../../engine/game/world.ts";
import { figures } from "../../engine/kernel/modifiers/figure.ts";
import { optionsOf } from "../../engine/systems/choices/options.ts";

const NONSENSE: readonly Plain[] = [
  0,
  -1,
  1.5,
  2_147_483_647,
  "",
  "constructor",
  "__proto__",
  "<b>&",
  "x".repeat(300),
  true,
  [],
  {},
];
/** The share of fields that are given nonsense. */
const WRONG = 0.04;

/** By the name of a field, the ids that it could mean. */
function idsFor(world: World, field: string): readonly number[] | undefined {
  const home = world.settlements.players().id;
  const idsOf = (things: readonly { id: number }[]) => things.map(({ id }) => id);
  const people = () => world.people.everyoneIn(home);
  const buildings = () => world.buildings.ids.filter((id) => world.places.settlement(id) === home);
  const settlements = () => idsOf(world.settlements.all());
  const anything = () => [
    ...people(),
    ...buildings(),
    ...world.beasts.ids,
    ...world.wayfarers.all,
    ...world.offices.officers,
    ...world.charts.known(home),
    ...world.sources.in(home).slice(0, 8),
  ];
  const pools: Record<string, () => readonly number[]> = {
    ...{ person: people, people, companions: people, recipient: people, leader: people, envoy: people, from: people },
    ...{ building: buildings, project: buildings, replaces: buildings, holder: buildings, at: buildings },
    ...{ town: settlements, to: settlements, settlement: settlements },
    ...{
      target: anything,
      on: () => [...people(), ...buildings(), ...settlements()],
      about: anything,
      with: () => [...world.offices.officers, ...people()],
      region: () => world.charts.known(home),
    },
    id: () => [
      ...Array.from({ length: 40 }, (_, number) => Math.ceil((world.ids.latest * (number + 1)) / 40)),
      ...world.choices.openIn(home).flatMap(({ id }) => Array.from({ length: 10 }, () => id)),
    ],
    job: () => idsOf(world.work.jobsIn(home)),
    party: () => idsOf(world.parties.outFrom(home)),
    incident: () => idsOf(world.incidents.in(home)),
    quest: () => idsOf(world.quests.active),
    caravan: () => idsOf(world.caravans.all),
    contract: () => idsOf(world.contracts.all),
    bank: () => idsOf(world.banks.all),
    debt: () => idsOf(world.debts.in(home)),
    business: () => idsOf(world.businesses.all),
    ward: () => idsOf(world.wards.all),
    event: () => [...idsOf(world.civics.inForce), ...world.history.notableIn(home).slice(-3)],
  };
  return Object.hasOwn(pools, field) ? pools[field]() : undefined;
}

const KINDS_NAMED: Readonly<Record<string, Kind>> = {
  trouble: "troubles",
  storyteller: "storytellers",
  difficulty: "difficulties",
  good: "goods",
  kind: "buildings",
  trade: "trades",
  service: "services",
  event: "civic_events",
  incident: "incidents",
  quest: "quests",
  deed: "deeds",
  item: "items",
  need: "needs",
  ailment: "ailments",
  profession: "professions",
  traits: "traits",
  species: "beasts",
  quarry: "beasts",
  level: "rations",
  feast: "feasts",
  way: "recruitings",
  work: "works",
};

function wordsFor(world: World, field: string): readonly string[] {
  const { catalog } = world;
  if (field === "figure") return [...figures.in(world).values()].flatMap((figure) => figure.names(catalog));
  if (field === "heirloom")
    return world.heirlooms.holders.flatMap((id) => world.heirlooms.of(id).map(({ kind }) => kind));
  if (field === "slot") return catalog.goods.all.flatMap(({ equips }) => equips?.slot ?? []);
  if (field === "because") return ["modifier.arranged"];
  if (field === "option")
    return [
      ...(catalog.dialogues
        .find(world.conversations.current?.dialogue ?? "")
        ?.nodes.flatMap(({ options }) => options.map(({ id }) => id)) ?? []),
      ...world.choices
        .openIn(world.settlements.players().id)
        .flatMap((choice) => optionsOf(world, choice).map(({ offer }) => offer.id)),
    ];
  if (field === "choice")
    return world.incidents
      .in(world.settlements.players().id)
      .flatMap(({ kind }) => catalog.incidents.get(kind).choices.map(({ id }) => id))
      .concat(catalog.choices.ids);
  return Object.hasOwn(KINDS_NAMED, field) ? catalog[KINDS_NAMED[field]].ids : ["Wren", "Ær ḿ", "wood"];
}

export class RandomArguments {
  constructor(
    private readonly world: World,
    private readonly luck: RandomStream,
  ) {}

  valueFor(schema: z.core.$ZodType, field = ""): Plain {
    const { luck } = this;
    if (field !== "" && luck.chance(WRONG)) return luck.pick(NONSENSE);
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
      return luck.chance(0.5) ? this.valueFor(schema.unwrap(), field) : undefined;
    if (schema instanceof z.ZodUnion) return this.valueFor(luck.pick(schema.options), field);
    if (schema instanceof z.ZodEnum) return luck.pick(schema.options.toSorted());
    if (z.globalRegistry.get(schema)?.namesFrom === CONTENT_KINDS)
      return luck.pick(this.world.catalog.kinds.toSorted());
    if (schema instanceof z.ZodBoolean) return luck.chance(0.5);
    if (schema instanceof z.ZodNumber) return this.numberFor(schema, field);
    if (schema instanceof z.ZodArray)
      return Array.from({ length: luck.between(1, 3) }, () => this.valueFor(schema.element, field));
    if (schema instanceof z.ZodRecord)
      return {
        [luck.pick(["wood", "berries", "bread", ...this.world.catalog.goods.ids.slice(0, luck.between(0, 40))])]:
          luck.between(1, 8),
      };
    if (!(schema instanceof z.ZodObject)) return this.oneOf(wordsFor(this.world, field)) ?? "";
    const shape: z.core.$ZodShape = schema.shape;
    const fields = Object.entries(shape).map(([name, inner]) => [name, this.valueFor(inner, name)] as const);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }

  private oneOf<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : this.luck.pick(items);
  }

  private numberFor(schema: z.ZodNumber, field: string): number {
    const { luck, world } = this;
    const reach = luck.pick([20, 60, 260]);
    if (field === "x" || field === "y") return world.settlements.players()[field] + luck.between(-reach, reach);
    if (field === "seconds") return luck.between(0, 30_000);
    const ids = idsFor(world, field);
    if (ids) return this.oneOf(ids) ?? 0;
    return schema.isInt ? luck.between(0, luck.pick([3, 6, 30])) : luck.fraction();
  }
}

// The `list` and `get` queries of one kind of thing that has an id.
import { z } from "zod";
import { defineQuery, type Query } from "../../api/definition.ts";
import { byId, keysOf, listArguments, page, pageSchema, scope, sorted, type SortKeys } from "../../api/paging.ts";
import type { SettlementId } from "../../core/ids.ts";
import { type Plain, valueAt } from "../../core/plain.ts";
import type { World } from "../mind/world.ts";
import { type FieldHolder, fieldSortKeys, fieldsSchema, fieldValues } from "./fields.ts";

interface Listing<Own extends World, Item extends z.ZodObject & z.ZodType<Plain>, Key extends number> {
  readonly subject: string;
  readonly since: number;
  /** What `list` holds, such as "The open jobs". */
  readonly holds: string;
  /** What `get` gives, such as "One open job". */
  readonly one: string;
  readonly item: Item;
  /** Lua that says something of `item`. */
  readonly shown: string;
  /** Whether `list` covers the whole world when no settlement is given. */
  readonly isWorldwide?: boolean;
  /** If packages can keep fields for it. */
  readonly holder?: FieldHolder;
  /** Fields that are often sorted by, read without building the whole snapshot. */
  quickKeys?(world: Own): SortKeys<Key>;
  /** A field of the item that `list` also takes as an argument, to give only those that have that id there. */
  readonly filter?: { readonly field: string; of(world: Own, id: NoInfer<Key>): string };
  idsIn(world: Own, settlement: SettlementId): readonly Key[];
  /** Asks the owner. An id that passes is one of this kind. */
  exists(world: Own, id: number): boolean;
  snapshot(world: Own, id: NoInfer<Key>): z.output<Item>;
}

export function defineListing<Own extends World, Item extends z.ZodObject & z.ZodType<Plain>, Key extends number>(
  listing: Listing<Own, Item, Key>,
): Query<Own>[] {
  const { subject, since, shown, holder, filter } = listing;
  // The compiler cannot see that a plain object with one more plain field is plain.
  const item = (
    holder ? listing.item.extend({ fields: fieldsSchema }).meta(listing.item.meta() ?? {}) : listing.item
  ) as z.ZodType<Plain>;
  const snapshotOf = (world: Own, id: Key): Plain =>
    holder
      ? Object.assign(listing.snapshot(world, id), { fields: fieldValues(world, holder, id) })
      : listing.snapshot(world, id);
  const exists = (world: Own, id: number): id is Key => listing.exists(world, id);
  const scoped = listing.isWorldwide
    ? listArguments.extend({ settlement: scope.settlement.describe("All of them unless given.") })
    : listArguments;
  const list = defineQuery({
    name: `${subject}.list`,
    since,
    description: `${listing.holds}.`,
    example: `for _, item in ipairs(query.${subject}.list({ limit = 5 }).items) do\n  print(${shown})\nend`,
    arguments: filter
      ? z.strictObject({
          ...scoped.shape,
          [filter.field]: z.string().optional().describe(`Only those of this ${filter.field}, by its id.`),
        })
      : scoped,
    result: pageSchema(item),
    run(world: Own, given) {
      const snapshot = (id: Key) => snapshotOf(world, id);
      const settlements = settlementsIn(world, given.settlement ?? (listing.isWorldwide ? "all" : undefined));
      const all = settlements.flatMap((settlement) => listing.idsIn(world, settlement));
      const wanted = filter && valueAt(given, [filter.field]);
      const ids = wanted === undefined ? all : all.filter((id) => filter?.of(world, id) === wanted);
      const keys = {
        ...keysOf(listing.item, snapshot),
        ...listing.quickKeys?.(world),
        ...(holder && fieldSortKeys(world, holder)),
      };
      return page(sorted(ids, given, keys), given, snapshot);
    },
  });
  const get = defineQuery({
    name: `${subject}.get`,
    since,
    description: `${listing.one}, or nil if the id names none.`,
    example: `local first = query.${subject}.list({}).items[1]\nif first then\n  local item = query.${subject}.get({ id = first.id })\n  print(${shown})\nend`,
    arguments: byId,
    result: item.optional(),
    run: (world: Own, { id }) => (exists(world, id) ? snapshotOf(world, id) : undefined),
  });
  return [list, get];
}

export function settlementsIn(world: World, settlement: number | "all" | undefined): SettlementId[] {
  if (settlement === "all") return world.settlements.all().map((each) => each.id);
  if (settlement === undefined) return [world.settlements.players().id];
  return world.settlements.has(settlement) ? [settlement] : [];
}

// What a building or a recipe can ask for: one good, or any of a group.
import type { Definition, Definitions } from "../../catalog/catalog.ts";
import type { Good } from "./kinds.ts";

export class Ware {
  readonly id: string;

  /** What spoils soonest comes first, and so is used first. */
  readonly goods: readonly Good[];
  private readonly members: Uint8Array;

  constructor(
    readonly definition: Pick<Good, "id" | "name" | "icon" | "counted">,
    goods: readonly Good[],
    /** From 0, among all wares. It holds only while this catalog is loaded. */
    readonly number: number,
    readonly isEssential: boolean,
    goodsInAll: number,
  ) {
    this.id = definition.id;
    this.goods = goods.toSorted((first, second) => second.spoils - first.spoils);
    this.members = new Uint8Array(goodsInAll + 1);
    for (const good of goods) this.members[good.index] = 1;
  }

  get name(): string {
    return this.definition.name;
  }

  get icon(): string {
    return this.definition.icon;
  }

  get counted(): string {
    return this.definition.counted;
  }

  has(good: Good): boolean {
    return this.members[good.index] === 1;
  }

  overlaps(other: Ware): boolean {
    return this.goods.some((good) => other.has(good));
  }
}

export interface Amount {
  readonly ware: Ware;
  readonly amount: number;
}

const NO_FOOD = { id: "", name: "", icon: "food", counted: "{count}" } as const;

export class Wares {
  /** As a message about a reference calls them. */
  readonly kind = "goods or groups";
  /** The goods, each by itself, and then the groups. */
  readonly all: readonly Ware[];
  readonly groups: readonly Ware[];
  /** Where no group is food, it has no goods and is not among the others. */
  readonly food: Ware;
  private readonly byId: ReadonlyMap<string, Ware>;
  private readonly formerById: ReadonlyMap<string, Ware>;
  /** By the index of a good, less 1. */
  private readonly singles: readonly Ware[];

  constructor(goods: Definitions<Good>, groups: Definitions<Definition<"groups">>) {
    const belongs = (good: Good, group: Definition<"groups">) =>
      good.groups.includes(group.id) || (group.is_food && good.nourishes !== undefined);
    const isEssential = (good: Good) => groups.all.some((group) => group.essential && belongs(good, group));
    const { lastIndex } = goods;
    const ofGroup = (group: Definition<"groups">) =>
      new Ware(
        group,
        goods.all.filter((good) => belongs(good, group)),
        lastIndex + group.index - 1,
        group.essential,
        lastIndex,
      );
    this.singles = goods.withFormer.map((good) => new Ware(good, [good], good.index - 1, isEssential(good), lastIndex));
    this.groups = groups.all.map(ofGroup);
    this.all = [...this.singles.slice(0, goods.count), ...this.groups];
    this.byId = new Map(this.all.map((ware) => [ware.id, ware]));
    const former = [...this.singles.slice(goods.count), ...groups.former.map(ofGroup)];
    this.formerById = new Map(former.filter(({ id }) => !this.byId.has(id)).map((ware) => [ware.id, ware]));
    this.food =
      this.groups.find((_, position) => groups.all[position].is_food) ??
      new Ware(NO_FOOD, [], lastIndex + groups.lastIndex, false, lastIndex);
  }

  get ids(): string[] {
    return [...this.byId.keys()];
  }

  find(id: string): Ware | undefined {
    return this.byId.get(id);
  }

  /** For words about the past. It also finds a former one. */
  recall(id: string): Ware | undefined {
    return this.byId.get(id) ?? this.formerById.get(id);
  }

  isFormer(id = ""): boolean {
    return this.formerById.has(id);
  }

  /** For an id that the content check has vouched for, or that the world holds. */
  get(id: string): Ware {
    const ware = this.recall(id);
    if (!ware) throw new RangeError(`The content has no good or group "${id}".`);
    return ware;
  }

  of(good: Good): Ware {
    return this.singles[good.index - 1];
  }

  /** An id that the content lacks is left out here, and reported by the cross-check. */
  amounts(byId: Readonly<Record<string, number>> = {}): Amount[] {
    return Object.entries(byId).flatMap(([id, amount]) => {
      const ware = this.byId.get(id);
      return ware ? { ware, amount } : [];
    });
  }
}

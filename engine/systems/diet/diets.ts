// Owns how much of each group of food each person has lately eaten.
import type { Catalog } from "../../catalog/catalog.ts";
import type { PersonId } from "../../core/ids.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import type { Diet, FoodGroup } from "./kinds.ts";

/** What one meal weighs while it is the latest. */
const MEAL = 10_000;

export class Diets implements Owner {
  private readonly table = new Table<PersonId>();
  private readonly meals = this.table.column("meals");
  private readonly weights: Column;
  private readonly verdicts: Column;
  readonly stores: Stores = { diets: this.table };

  constructor(private readonly catalog: Catalog) {
    this.weights = this.table.column("weight", { per: catalog.food_groups });
    this.verdicts = this.table.column("diet", { refers: catalog.diets });
  }

  get ids(): readonly PersonId[] {
    return this.table.ids;
  }

  addMeal(person: PersonId, eaten: FoodGroup): void {
    const kept = 1 - 1 / this.catalog.tuning.diet.meals_remembered;
    if (!this.table.has(person)) this.table.add(person);
    this.meals.set(person, this.meals.get(person) + 1);
    for (const group of this.catalog.food_groups.all) {
      const faded = Math.floor(this.weights.at(person, group.index) * kept);
      this.weights.setAt(person, group.index, group === eaten ? faded + MEAL : faded);
    }
  }

  mealsOf(person: PersonId): number {
    return this.meals.get(person);
  }

  /** From 0 to 1. */
  shareOf(person: PersonId, group: FoodGroup): number {
    let total = 0;
    for (const { index } of this.catalog.food_groups.all) total += this.weights.at(person, index);
    return total && this.weights.at(person, group.index) / total;
  }

  /** As it was last judged. */
  of(person: PersonId): Diet | undefined {
    const index = this.verdicts.get(person);
    return index === 0 ? undefined : this.catalog.diets.at(index);
  }

  judge(person: PersonId, diet: Diet | undefined): void {
    if (this.table.has(person)) this.verdicts.set(person, diet?.index ?? 0);
  }

  remove(person: PersonId): void {
    if (this.table.has(person)) this.table.remove(person);
  }
}

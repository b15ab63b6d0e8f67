// A real hamlet, and short ways to arrange it and look at it.
import { COMMANDS, DEVELOPMENT_COMMANDS, QUERIES } from "../../engine/api/registry.ts";
import { loadCatalog } from "../../engine/catalog/load-catalog.ts";
import { hours, minutes } from "../../engine/core/time.ts";
import { Game } from "../../engine/game/game.ts";
import { basePack } from "../../engine/node/launch.ts";

export const catalog = loadCatalog([basePack()]);
export const food = catalog.goods.get("food");
export const wood = catalog.goods.get("wood");

export function folderOf(location: string, texts: Record<string, string | Uint8Array>) {
  const bytesOf = (text: string | Uint8Array) => (typeof text === "string" ? new TextEncoder().encode(text) : text);
  return { location, files: Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)])) };
}

/** The base content with one more pack, of one file. */
export function catalogWithPack(content: object | string | Uint8Array) {
  const file =
    typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content, undefined, 2);
  return loadCatalog([basePack(), { id: "extra", version: "1.0.0", folder: folderOf("extra", { "more.json": file }) }]);
}

/** A definition as a pack would write it, with some fields changed. */
export function changed(definition: object, changes: object) {
  return { ...definition, index: undefined, ...changes };
}

export class Village {
  constructor(readonly game = Game.start(catalog, { scenario: "hamlet", seed: 1 })) {}

  static on(seed: number, content = catalog, population?: number) {
    return new Village(Game.start(content, { scenario: "hamlet", seed, population }));
  }

  get world() {
    return this.game.world;
  }

  get residents() {
    return [...this.world.people.residentsOf(this.world.settlements.players().id)];
  }

  get site() {
    return this.query("projects.list").items[0].id;
  }

  building(kind: string) {
    return this.world.buildings.ids.find((id) => this.world.buildings.kind(id).id === kind);
  }

  query(name: string, args = {}) {
    return QUERIES.get(name).run(this.world, args);
  }

  command(name: string, args: object) {
    return this.game.apply(COMMANDS.get(name) ?? DEVELOPMENT_COMMANDS.get(name), args);
  }

  setNeed(person: number, need: string, value: number) {
    this.command("dev.set_need", { person, need, value });
  }

  setStock(holder: number, good: string, amount: number) {
    this.command("dev.set_stock", { holder, good, amount });
  }

  motiveOf(person: number) {
    return this.world.minds.plan(person)?.motive;
  }

  isDoing(person: number, pose: string) {
    return this.world.minds.step(person)?.pose === pose;
  }

  pass(count: number) {
    this.game.step(hours(count));
    return this;
  }

  /** Steps until `find` gives something, and returns that. */
  until<Found>(find: () => Found, mostHours = 72, stride = minutes(0.25)): NonNullable<Found> {
    for (let waited = 0; waited <= hours(mostHours); waited += stride) {
      const found = find();
      if (found) return found;
      this.game.step(stride);
    }
    throw new Error(`It did not happen in ${mostHours} hours: ${find}`);
  }

  someone(fits: (person: number) => boolean) {
    return this.until(() => this.residents.find(fits));
  }

  /** Each motive that they take up over the next hours, in order. */
  motivesOver(person: number, count: number) {
    const motives = [];
    for (let waited = 0; waited < hours(count); waited += 5, this.game.step(5)) {
      if (motives.at(-1) !== this.motiveOf(person)) motives.push(this.motiveOf(person));
    }
    return motives;
  }
}

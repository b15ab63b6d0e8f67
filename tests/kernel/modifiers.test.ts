import { describe, expect, it } from "vitest";
import { TICKS_PER_DAY } from "../../engine/core/time.ts";
import { Game } from "../../engine/game/game.ts";
import { heapNear } from "../../engine/kernel/goods/heaps.ts";
import { figures } from "../../engine/kernel/modifiers/figure.ts";
import { aimOf, paceOnFoot } from "../../engine/systems/combat/abilities.ts";
import { mannerOf } from "../../engine/systems/expeditions/manner-words.ts";
import { priceOf } from "../../engine/systems/trade/prices.ts";
import { SEED } from "../support/seed.ts";
import { catalog, catalogWithPack, changed, Village, wood } from "../support/village.ts";

const hunger = catalog.needs.get("hunger");

function listed(village: Village, on: number, figure?: string) {
  const { items } = village.query("modifiers.list", { on, limit: 200 });
  return items.filter((modifier) => modifier.figure === (figure ?? modifier.figure));
}

function given(village: Village, on: number) {
  return listed(village, on).filter((modifier) => modifier.package === "dev");
}

function workPace(village: Village, id: number): number {
  return village.query("people.work", { id }).trades[0].pace;
}

function modify(village: Village, on: number, figure: string, factor: number, more = {}) {
  village.arrange("dev.modify", { id: figure, on, figure, factor, ...more });
}

describe("a modifier", () => {
  it("scales its holder's figure and nobody else's, and says why", () => {
    const village = new Village();
    const [first, second] = village.residents;
    const before = [workPace(village, first), workPace(village, second)];
    modify(village, first, "work_pace", 0.5, { because: "modifier.want" });
    expect(workPace(village, first)).toBeCloseTo(before[0] / 2, 2);
    expect(workPace(village, second)).toBe(before[1]);
    expect(given(village, first)).toMatchObject([
      {
        id: "work_pace",
        figure: "work_pace",
        figure_name: "Work pace",
        factor: 0.5,
        helps: false,
        because: "No water at home",
      },
    ]);
  });

  it("on a settlement holds for all its people, beside their own", () => {
    const village = new Village();
    const [person] = village.residents;
    const before = workPace(village, person);
    modify(village, village.home.id, "work_pace", 3);
    modify(village, person, "work_pace", 0.5);
    expect(workPace(village, person)).toBeCloseTo(1.5 * before, 2);
    expect(given(village, person).map(({ factor }) => factor)).toEqual([0.5, 3]);
  });

  it("replaces one with its id, and can be taken off", () => {
    const village = new Village();
    const [person] = village.residents;
    modify(village, person, "aim", 0.5, { days: 1 });
    modify(village, person, "aim", 0.8);
    expect(given(village.pass(25), person)).toMatchObject([{ factor: 0.8 }]);
    village.arrange("dev.unmodify", { id: "aim", on: person });
    expect(given(village, person)).toEqual([]);
    expect(village.command("dev.unmodify", { id: "aim", on: person })).toMatchObject({ code: "not_found" });
  });

  it("ends on its tick, across a save", () => {
    const first = new Village();
    const [person] = first.residents;
    modify(first, person, "aim", 0.5, { days: 0.5 });
    modify(first, person, "nerve", 0.5, { days: 0.25 });
    const village = first.reloaded();
    const figuresAfter = (ticks: number) => {
      village.game.step(ticks);
      return given(village, person).map(({ figure }) => figure);
    };
    expect(figuresAfter(TICKS_PER_DAY / 4 - 1)).toEqual(["aim", "nerve"]);
    expect(figuresAfter(1)).toEqual(["aim"]);
    expect(figuresAfter(TICKS_PER_DAY / 4)).toEqual([]);
    expect(village.game.audit()).toEqual([]);
  });

  it("goes with its holder", () => {
    const village = new Village();
    const [person] = village.residents;
    modify(village, person, "aim", 0.5, { days: 100 });
    village.world.bodies.changeHealth(person, village.world.agenda.tick, -1);
    village.setNeed(person, "hunger", 1);
    village.until(() => !village.world.people.isAlive(person));
    expect(village.world.modifiers.holders()).toEqual([]);
    expect(village.game.audit()).toEqual([]);
  });

  it("on a heap goes when the heap is cleared away", () => {
    const village = new Village();
    const heap = heapNear(village.world, village.home.id, { x: village.home.x + 20, y: village.home.y });
    modify(village, heap, "spoilage", 2);
    village.until(() => !village.world.buildings.exists(heap));
    expect(village.game.audit()).toEqual([]);
  });

  it("on wages loses no coin, however little work earns one", () => {
    const village = Village.on(SEED, catalogWithPack({ patches: { tuning: { minutes_per_coin: 2 } } }));
    modify(village, village.home.id, "wages", 10);
    expect(village.pass(48).game.audit()).toEqual([]);
  });

  it("on a settlement is listed only for the buildings that it means something to", () => {
    const buildings = [{ id: "woodpile", recipes: catalog.buildings.get("field").recipes }];
    const village = Village.on(SEED, catalogWithPack({ patches: { buildings } }));
    for (const figure of ["crop_yield", "fire_chance"]) modify(village, village.home.id, figure, 2);
    const figuresOf = (building: number) => given(village, building).map(({ figure }) => figure);
    expect(figuresOf(village.building("woodpile"))).toEqual(["crop_yield", "fire_chance"]);

    expect(figuresOf(heapNear(village.world, village.home.id, village.home))).toEqual([]);
  });

  it("on walking has the same bounds on a march as on an everyday walk", () => {
    const village = new Village();
    const [person] = village.residents;
    const usual = paceOnFoot(village.world, person);
    modify(village, person, "walk_pace", 0);
    expect(paceOnFoot(village.world, person) / usual).toBeCloseTo(0.1, 1);
  });

  it("is named among the causes of a ward's recovery", () => {
    const village = new Village(Game.start(catalog, { scenario: "hamlet", seed: SEED, towns: 1 }));
    const [{ id }] = village.query("wards.list", { settlement: "all" }).items;
    modify(village, village.world.settlements.all().at(-1).id, "recovery", 0.5);
    const recovery = village.query("wards.get", { id }).measures.find((each) => each.measure === "recovery");
    expect(recovery.causes).toMatchObject([{ text: "Arranged for testing", points: -25 }]);
  });

  it("on a need tells at once, in the middle of a night's sleep", () => {
    const village = new Village();
    const person = village.someone((each) => village.isDoing(each, "sleep"));
    const riseInTenMinutes = () => {
      village.setNeed(person, "hunger", 0);
      return village.pass(1 / 6).world.bodies.level(person, hunger, village.world.agenda.tick);
    };
    const usual = riseInTenMinutes();
    modify(village, village.home.id, "need.hunger", 4);
    expect(riseInTenMinutes() / usual).toBeCloseTo(4, 1);
  });

  it("on walking slows an everyday walk", () => {
    const ticksOfNextWalk = (factor: number) => {
      const village = new Village();
      const [person] = village.residents;
      const { whereabouts, agenda } = village.world;
      village.until(() => !whereabouts.isWalking(person), 24, 1);
      modify(village, person, "walk_pace", factor);
      village.until(() => whereabouts.isWalking(person), 24, 1);
      return agenda.dueAt("step", person) - agenda.tick;
    };
    expect(ticksOfNextWalk(0.25) / ticksOfNextWalk(1)).toBeGreaterThan(3);
  });

  it("on a price moves what is asked, the reason and the day's record, for that good alone", () => {
    const village = new Village(Game.start(catalog, { scenario: "hamlet", seed: SEED, towns: 1 }));
    const town = village.world.settlements.all().at(-1).id;
    const row = (good: string) =>
      village.query("markets.prices", { settlement: town, limit: 200 }).items.find((each) => each.good === good);
    const before = { wood: row("wood"), bread: row("bread"), price: priceOf(village.world, town, wood) };
    modify(village, town, "price.wood", 3);
    expect(priceOf(village.world, town, wood)).toBeCloseTo(3 * before.price);
    expect(row("wood").asks).toBeCloseTo(3 * before.wood.asks, 1);
    expect(row("wood").reason).toBe(
      `${before.wood.reason} Arranged for testing: 300% of what it would otherwise cost.`,
    );
    expect(row("bread")).toEqual(before.bread);
    village.pass(24);
    expect(village.world.markets.daysOf(town).at(-1).modified).toEqual({ wood: 300 });
  });

  it("is named among the causes of someone's aim", () => {
    const village = new Village();
    const [person] = village.residents;
    const before = aimOf(village.world, person);
    modify(village, person, "aim", 0.5);
    const aim = mannerOf(village.world, person).find(({ id }) => id === "aim");
    expect(aim.value).toBeCloseTo(before / 2, 2);
    expect(aim.causes[0]).toMatchObject({ text: "arranged for testing", helps: false });
  });

  it.each([
    [{ figure: "work_pase" }, /no figure "work_pase".*work_pace/],
    [{ figure: "need.wanderlust" }, /no figure "need.wanderlust"/],
    [{ figure: "fire_chance" }, /goes on a building or a settlement/],
    [{ factor: -1 }, /from 0 to 10/],
    [{ days: 0 }, /more than 0 days/],

    [{ on: 0 }, /No living person, building or settlement/],
  ])("is refused with %j", (wrong, message) => {
    const village = new Village();
    const usual = { id: "test", on: village.residents[0], figure: "work_pace", factor: 2 };
    expect(village.command("dev.modify", { ...usual, ...wrong }).message).toMatch(message);
    expect(village.world.modifiers.holders()).toEqual([]);
  });

  it.each([0, 10])("of every figure at %s leaves a world that runs, saves and passes its audit", (factor) => {
    const village = new Village(Game.start(catalog, { scenario: "landfall", seed: SEED, towns: 1 }));

    for (const figure of figures.in(village.world).values())
      for (const name of figure.names(catalog))
        for (const { id } of village.world.settlements.all()) modify(village, id, name, factor, { days: 1 });
    const twin = village.pass(12).reloaded();
    expect(twin.pass(18).game.hash()).toBe(village.pass(18).game.hash());
    expect(village.game.audit()).toEqual([]);
  });
});

describe("the game's own modifiers", () => {
  it("give traits and the weather as the reasons for a pace of work", () => {
    const weather = catalog.weather.all.map((each) => changed(each, { name: "Drizzle", pace: 0.5 }));
    const traits = catalog.traits.all.map((each) => changed(each, { pace: 1.25 }));
    const village = Village.on(SEED, catalogWithPack({ weather, traits }));
    const [person] = village.residents;
    const reasons = listed(village, person, "work_pace");
    for (const { id, name } of village.world.people.traits(person))
      expect(reasons).toContainEqual(expect.objectContaining({ id: `trait.${id}`, factor: 1.25, because: name }));
    expect(reasons.at(-1)).toMatchObject({ factor: 0.5, because: "Drizzle", package: undefined });
  });

  it("slow, shake and spoil the aim of someone who is hurt, and of nobody who is whole", () => {
    const village = new Village();
    const [person] = village.residents;
    const ofWounds = () => listed(village, person).filter(({ id }) => id === "wounds");
    expect(ofWounds()).toEqual([]);
    village.world.bodies.changeHealth(person, village.world.agenda.tick, -0.5);
    expect(ofWounds().map(({ figure, factor, because }) => [figure, factor, because])).toEqual([
      ["walk_pace", 0.7, "Hurt"],
      ["aim", 0.85, "Hurt"],
      ["nerve", 0.775, "Hurt"],
    ]);
  });

  it("take the word for a wound from the text that packs already reword", () => {
    const texts = [{ id: "factor.wounds.less", says: ["wounded"] }];
    const village = Village.on(SEED, catalogWithPack({ patches: { texts } }));
    const [person] = village.residents;
    village.world.bodies.changeHealth(person, village.world.agenda.tick, -0.5);
    expect(listed(village, person, "aim")).toMatchObject([{ because: "Wounded" }]);
  });

  it("give a civic event as the reason for a poor crop, with the event that told of it", () => {
    const village = new Village(Game.start(catalog, { scenario: "hamlet", seed: SEED, towns: 1 }));
    const [ward] = village.query("wards.list", { settlement: "all" }).items;
    village.arrange("dev.start_civic_event", { event: "failed_harvest", ward: ward.id });
    const [modifier] = village.until(
      () => {
        const found = listed(village, village.home.id, "crop_yield");
        return found.length > 0 && found;
      },
      2,
      TICKS_PER_DAY / 24,
    );
    expect(modifier).toMatchObject({ id: "civic_event.failed_harvest", factor: 0.6, because: "Failed harvest" });
    expect(village.query("history.get", { id: modifier.event }).kind).toMatch(/^civic/);
  });

  it("all have words", () => {
    const ids = [...figures.in(new Village().world).keys()];
    expect(ids.filter((id) => !catalog.texts.find(`figure.${id}`))).toEqual([]);
  });
});

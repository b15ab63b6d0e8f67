import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { noTranslation } from "../../engine/catalog/translation/translation.ts";
import { distance } from "../../engine/core/geometry.ts";
import { NONE } from "../../engine/core/ids.ts";
import { runToEnd } from "../../engine/core/incremental.ts";
import { streamFor } from "../../engine/core/random.ts";
import { TICKS_PER_DAY } from "../../engine/core/time.ts";
import { compose } from "../../engine/game/composition.ts";
import { carryoverOf } from "../../engine/game/carryover.ts";
import { translateCatalog } from "../../engine/game/content.ts";
import { replay } from "../../engine/game/saves/replay.ts";
import { decodeSave, encodeSave } from "../../engine/game/saves/save-file.ts";
import { captureGame, MissingContent, restoreGame, unforeseenLosses } from "../../engine/game/saves/saved-game.ts";
import { fingerprintOf } from "../../engine/game/snapshot.ts";
import { heapNear } from "../../engine/kernel/goods/heaps.ts";
import { Cover } from "../../engine/kernel/land/terrain.ts";
import { tileOfSpot } from "../../engine/kernel/travel/spots.ts";
import { eventSnapshot } from "../../engine/kernel/vocabulary/event-records.ts";
import { boxOf } from "../../engine/systems/construction/siting.ts";
import { freshName } from "../../engine/systems/families/making.ts";
import { BATHING_HAMLET, bathingPack, type Fate, FATES, PARTS, WITHOUT_SCHOOLS } from "../support/bathing.ts";
import { playedSave } from "../support/played-saves.ts";
import { packageOf } from "../support/player.ts";
import { catalogOf } from "../support/rules.ts";
import { begin } from "../support/scenes.ts";
import { SEED } from "../support/seed.ts";
import { catalog, catalogWithPack, changed, Village } from "../support/village.ts";

const throughFile = async ({ game }: Village) => decodeSave(await encodeSave(captureGame(game)), "mine");

/** It has had a day and a half of everything in the pack. */
function bathingVillage() {
  const village = Village.on(SEED, catalogWithPack({ ...bathingPack(), ...BATHING_HAMLET })).pass(30);
  const { world, residents, home } = village;
  village.setStock(heapNear(world, home.id, world.settlements.green(home.id)), "soap", 14);
  world.people.setTraits(residents[0], [world.catalog.traits.get("fussy"), world.catalog.traits.get("talkative")]);
  village.arrange("dev.afflict", { person: residents[1], ailment: "itch" });
  village.place("bath_house");
  village.addBeast("otter", residents[2], 2);
  begin(village, "flood", residents[3]);
  return village.pass(0.2);
}

const played = bathingVillage();
const saved = await throughFile(played);

/** How much there is of each definition, by `<kind>/<id>`, counted without the clearing's help. */
function census({ world }: Village) {
  const { people, buildings, sources, goods } = world;
  const counts = new Map<string, number>();
  const add = (key: string, count = 1) => count > 0 && counts.set(key, (counts.get(key) ?? 0) + count);
  const settlement = world.settlements.players().id;
  for (const id of buildings.allIn(settlement)) add(`buildings/${buildings.kind(id).id}`);
  for (const id of sources.in(settlement)) add(`sources/${sources.kind(id).id}`);
  for (const { species } of world.animals.in(settlement)) add(`animals/${species}`);
  for (const good of world.catalog.goods.withFormer)
    for (const holder of goods.holders) add(`goods/${good.id}`, goods.held(holder, good));
  for (const person of people.everyoneIn(settlement)) {
    for (const { id } of people.traits(person)) add(`traits/${id}`);
    add(`professions/${people.profession(person).id}`);
    add(`ailments/${world.ailments.of(person)?.ailment}`);
  }
  for (const id of world.catalog.needs.ids) add(`needs/${id}`);
  for (const species of new Set(world.beasts.ids.map((id) => world.beasts.get(id).species))) add(`beasts/${species}`);
  for (const { kind, state } of world.incidents.in(settlement)) if (state === "open") add(`incidents/${kind}`);
  return counts;
}

function chronicle({ world, home }: Village, upTo: number) {
  const events = world.history.allIn(home.id).filter((id) => id <= upTo);
  return events.map((id) => eventSnapshot(world, world.history.get(id)).text);
}

const everything = (fate: Fate) => Object.fromEntries(Object.keys(PARTS).map((id) => [id, fate]));

describe("a save whose pack has changed", () => {
  const before = census(played);

  it("has something of every part to lose", () => {
    expect(Object.entries(PARTS).filter(([id, { kind }]) => !before.has(`${kind}/${id}`))).toEqual([]);
  });

  it("always opens, loses just what is listed, keeps its history's words, and stays sound for a season", async () => {
    const fates = fc.record(Object.fromEntries(Object.keys(PARTS).map((id) => [id, fc.constantFrom(...FATES)])));
    const property = fc.asyncProperty(fates, async (fate) => {
      const content = catalogWithPack(bathingPack(fate));
      const village = new Village(restoreGame(content, saved, "mine", true));
      const after = census(village);
      const expected = Object.entries(PARTS).flatMap(([id, { kind }]) =>
        fate[id] === "dropped" || fate[id] === "retired"
          ? { kind, id, count: before.get(`${kind}/${id}`), isForeseen: fate[id] === "retired" }
          : [],
      );
      expect(village.game.losses).toHaveLength(expected.length);
      expect(village.game.losses).toEqual(expect.arrayContaining(expected));
      for (const [id, { kind, replacement }] of Object.entries(PARTS)) {
        const had = before.get(`${kind}/${id}`);
        expect(after.get(`${kind}/${id}`), id).toBe(fate[id] === "kept" ? had : undefined);
        if (fate[id] === "renamed") expect(after.get(`${kind}/new_${id}`), id).toBe(had);
        if (fate[id] === "replaced" && !["needs", "traits", "beasts"].includes(kind))
          expect(after.get(`${kind}/${replacement}`), id).toBe(had + (before.get(`${kind}/${replacement}`) ?? 0));
      }
      for (const [key, count] of before)
        if (!(key.split("/")[1] in PARTS) && key !== "buildings/heap")
          expect(after.get(key), key).toBeGreaterThanOrEqual(count);
      expect(village.residents).toEqual(played.residents);
      const latest = played.world.history.latest;
      expect(chronicle(village, latest)).toEqual(chronicle(played, latest));
      const asking = () => restoreGame(content, saved, "mine");
      if (Object.values(fate).includes("dropped")) expect(asking).toThrow(MissingContent);
      else expect(asking().hash()).toBe(village.game.hash());

      for (let day = 0; day < content.seasons.all[0].days; day++, village.game.step(TICKS_PER_DAY))
        expect(village.game.audit()).toEqual([]);
      const later = census(village);
      expect(Object.keys(PARTS).filter((id) => fate[id] !== "kept" && later.has(`${PARTS[id].kind}/${id}`))).toEqual(
        [],
      );
      const again = restoreGame(content, await throughFile(village), "again");
      expect(again.hash()).toBe(village.game.hash());
    });
    const examples = (["renamed", "replaced", "dropped"] as const).map((fate) => [everything(fate)]);
    await fc.assert(property, {
      seed: SEED,
      numRuns: 6,
      examples,
      endOnFailure: true,
    });
  });

  it("says in words what it would lose, and which pack would spare it that", () => {
    const opening = () => restoreGame(catalog, saved, "mine");
    expect(opening).toThrow('mine needs the content pack "extra" 1.0.0. Without it, the world would lose 14 soap, ');
    for (const loss of [`${before.get("buildings/bath_house")} bath houses`, "the need Hygiene", "every otter"])
      expect(opening).toThrow(loss);
  });

  it("is asked about once, replays from where it was opened, and takes the pack back", async () => {
    const village = new Village(restoreGame(catalog, saved, "mine", true)).pass(6);
    const without = await throughFile(village);
    expect(unforeseenLosses(restoreGame(catalog, { ...without, contentFingerprint: "" }, "mine"))).toEqual([]);
    expect(replay(catalog, without, "mine").differingOwners).toEqual([]);
    expect(village.command("buildings.place", { kind: "yurt", x: village.home.x, y: village.home.y })).toMatchObject({
      code: "not_found",
    });
    const back = new Village(restoreGame(played.world.catalog, without, "mine"));
    expect([back.world.catalog.hasFormer, back.pass(6).game.audit()]).toEqual([false, []]);
  });

  it("can be translated once it has lost the pack, down to what is gone, and plays and saves the same", () => {
    const [english, german] = [0, 1].map(() => new Village(restoreGame(catalog, saved, "mine", true)));
    const content = new Map([["incidents.flood.says", ["{a} sah auf."]]]);
    translateCatalog(german.world.catalog, { ...noTranslation("de"), content });
    expect(chronicle(german, Infinity).join()).toContain("sah auf.");
    expect(chronicle(english, Infinity).join()).toContain("looked up.");
    expect(german.pass(6).game.snapshot()).toEqual(english.pass(6).game.snapshot());
  });

  it("gives homes to those who lived in what has gone", () => {
    const content = catalogWithPack(bathingPack({ yurt: "replaced" }));
    const homeless = ({ world, residents }: Village) =>
      residents.filter((person) => {
        const { home } = world.households.get(world.people.household(person));
        return !world.buildings.isFinished(home) || world.buildings.kind(home).beds === undefined;
      });
    expect(homeless(new Village(restoreGame(content, saved, "mine")))).toEqual(homeless(played));
  });

  it("opens though it holds only the ids, as those of the first release do, and leaves no walls behind", () => {
    const bare = { ...saved, snapshot: { ...saved.snapshot, definitions: undefined } };
    const village = new Village(restoreGame(catalog, bare, "mine", true));
    expect(unforeseenLosses(village.game)).toEqual(expect.arrayContaining(["14 soap", "the need Hygiene"]));
    const { left, top } = boxOf(played.world, played.building("yurt"));
    expect([played, village].map(({ world }) => world.terrain.cover(left, top))).toEqual([Cover.built, Cover.cleared]);
    expect(village.pass(24).game.audit()).toEqual([]);
  });

  it("tells of an incident that it knows only by its id in no other's words", () => {
    const bare = { ...saved, snapshot: { ...saved.snapshot, definitions: undefined } };
    const { id } = played.events("incident.*").find(({ text }) => text.endsWith("looked up."));
    expect(new Village(restoreGame(catalog, bare, "mine", true)).query("history.get", { id }).text).toBe("Flood");
  });

  it("goes on naming people when the list that it took names from has gone", () => {
    const names = [changed(catalog.names.all[0], { id: "riverfolk" })];
    const village = Village.with({ names: "riverfolk" }, { names });
    const { snapshot, ...rest } = captureGame(village.game);
    const bare = { ...rest, snapshot: { ...snapshot, definitions: undefined } };
    const { world, home } = new Village(restoreGame(catalog, bare, "mine", true));
    expect(catalog.names.all[0].women).toContain(freshName(world, home.id, "women", streamFor(1, 1)));
  });

  it("stays sound when a source's good, an office and a source are each replaced by one of another sort", () => {
    const content = catalogWithPack({
      goods: [changed(catalog.goods.get("berries"), { id: "sloes" })],
      sources: [changed(catalog.sources.get("berry_bush"), { id: "bramble" })],
      roles: [{ id: "porter", name: "Porter", stat: catalog.roles.all[0].stat }],
      patches: {
        sources: [{ id: "berry_bush", good: "sloes" }],
        scenarios: [{ id: "hamlet", sources: { bramble: 3 } }],
      },
    });
    const { game, world, residents, home } = Village.on(SEED, content).pass(30);
    world.offices.appoint(residents[0], { role: "porter", town: home.id, building: NONE, post: 0 });
    expect(world.goods.ledger.total(home.id, "harvested", content.goods.get("sloes"))).toBeGreaterThan(0);
    const opened = (retired: object, kept = {}) =>
      new Village(restoreGame(catalogWithPack({ retired, ...kept }), captureGame(game), "mine", true));

    const brambles = { sources: [changed(catalog.sources.get("berry_bush"), { id: "bramble" })] };
    expect(opened({ goods: { sloes: "berries" }, roles: { porter: "clerk" } }, brambles).game.audit()).toEqual([]);
    const wooded = opened({ sources: { bramble: "grove" } }).world;
    const treeless = wooded.sources
      .in(home.id)
      .filter((id) => wooded.sources.kind(id).id === "grove")
      .filter((id) => wooded.terrain.landscape.groveAround(wooded.places.position(id)).length === 0);
    expect(distance(tileOfSpot(wooded, treeless[0], 0), wooded.places.position(treeless[0]))).toBeLessThan(3);
  });

  it("keeps its books when a source is made to give another good", () => {
    const content = catalogWithPack({
      ...bathingPack(),
      patches: { sources: [{ id: "berry_bush", good: "mushrooms" }] },
    });
    expect(played.total("harvested", "berries")).toBeGreaterThan(0);
    expect(new Village(restoreGame(content, saved, "mine")).pass(6).game.audit()).toEqual([]);
  });

  it("makes one of two goods that have been given one name", () => {
    const content = catalogWithPack({
      ...bathingPack({ soap: "dropped" }),
      patches: { goods: [{ id: "stone", was: ["soap"] }] },
    });
    const after = census(new Village(restoreGame(content, saved, "mine")));
    expect(after.get("goods/stone")).toBe(14 + (before.get("goods/stone") ?? 0));
  });

  it("loses a base building that a pack removes, and still names it", () => {
    const village = Village.on(SEED);
    const school = village.raise("school");
    const opened = new Village(restoreGame(catalogWithPack(WITHOUT_SCHOOLS), captureGame(village.game), "mine", true));
    expect(unforeseenLosses(opened.game)).toEqual(["1 school"]);
    expect(opened.events("project.finished").find(({ place }) => place === school).text).toContain("school");
  });
});

describe("a pack of only words and looks", () => {
  const cosmetic = catalogWithPack({
    texts: [{ id: "talk.trait.talkative.more", says: ["{a} went on."] }],
    patches: { goods: [{ id: "wood", name: "Timber", icon: "crate", color: "#102030" }] },
  });

  it("is never needed, and the journal goes on without it", async () => {
    const village = Village.on(SEED, cosmetic).pass(3);
    const opened = restoreGame(catalog, await throughFile(village), "mine");
    expect(fingerprintOf(cosmetic)).toBe(fingerprintOf(catalog));
    expect([opened.hash(), opened.journal, opened.world.catalog]).toEqual([
      village.game.hash(),
      village.game.journal,
      catalog,
    ]);
  });

  it("is never needed, but starts a new journal, if a story's words ask for other values", () => {
    const [{ id }] = catalog.incidents.all;
    const reworded = catalogWithPack({ patches: { incidents: [{ id, says: ["Something stirred."] }] } });
    const opened = restoreGame(catalog, captureGame(Village.on(SEED, reworded).game), "mine");
    expect(opened.journal.base).toHaveProperty("snapshot");
  });

  it("is not one that gives a map another road, which a world keeps", () => {
    const [plain, paved] = [undefined, "crag"].map((road) =>
      catalogWithPack({ patches: { scenarios: [{ id: "hamlet", map: { ground: "meadow", land: "vale", road } }] } }),
    );
    expect(fingerprintOf(paved)).not.toBe(fingerprintOf(plain));
  });

  it("is not one that also has rules, whose events keep their words without it", () => {
    const rules = `local world = require("steading.world") world.event_kind { id = "rang", description = "A bell." }
      world.on_start(function() world.record { kind = "rang", text = "bell.rang" } end)`;
    const content = JSON.stringify({ texts: [{ id: "bell.rang", says: ["The bell rang."] }] });
    const bell = packageOf(
      "bell",
      undefined,
      { rules: "rules.lua" },
      { "rules.lua": rules, "content/bell.json": content },
    );
    const made = captureGame(Village.on(SEED, catalogOf(bell)).pass(0.1).game);
    expect(() => restoreGame(catalog, made, "mine")).toThrow(MissingContent);
    expect(chronicle(new Village(restoreGame(catalog, made, "mine", true)), Infinity)).toContain("The bell rang.");
  });

  it("is not one that changes a number", () => {
    const heavier = catalogWithPack({ patches: { goods: [{ id: "wood", name: "Timber", mass: 9 }] } });
    const made = captureGame(Village.on(SEED, heavier).game);
    expect(() => restoreGame(catalog, made, "mine")).toThrow('mine needs the content pack "extra" 1.0.0. Enable');
  });
});

describe("a record that names content", () => {
  const IDS = new Set(catalog.kinds.flatMap((kind) => catalog[kind].ids));

  /** By field, every string and every key that it has held. */
  function gather(value: unknown, path: string, found: Map<string, Set<string>>): void {
    const note = (field: string, text: string) => found.set(field, (found.get(field) ?? new Set()).add(text));
    if (typeof value === "string") return void (value !== "" && note(path, value));
    if (Array.isArray(value)) for (const item of value) gather(item, path, found);
    else if (typeof value === "object" && value !== null) {
      const keys = Object.keys(value);
      const isKeyed = keys.every((key) => IDS.has(key) || /^\d+$|!$/.test(key));
      for (const key of keys) {
        if (isKeyed) note(`${path} keys`, key);
        gather(value[key], isKeyed ? `${path}.*` : `${path}.${key}`.replace(/(\.reason)+/, ""), found);
      }
    }
  }

  it("says so, and so follows a new name", async () => {
    const found = new Map<string, Set<string>>();
    for (const name of ["after-a-caravan", "first-quest", "den", "borrowed-pot", "ten-years"]) {
      const snapshot = (await playedSave(name)).game.snapshot();
      const rename = (_: string, id: string) => (id === "" ? id : `${id}!`);
      const carryover = { ...carryoverOf(catalog, snapshot), rename, renamePast: rename };
      for (const [owner, { stores }] of Object.entries(compose(catalog, snapshot.seed).state))
        for (const [storeName, store] of Object.entries(stores)) {
          store.load(snapshot.owners[owner][storeName], carryover);
          const texts = Object.values(runToEnd(store.save())).filter((part) => typeof part === "string");
          for (const text of texts.filter((each) => each.startsWith("[")))
            gather(JSON.parse(text), `${owner}.${storeName}`, found);
        }
    }
    const undeclared = [...found].filter(([, texts]) => [...texts].every((text) => IDS.has(text)));
    // These hold the engine's own words, or a quest's own steps, which some content happens to share.
    const coincidences = /cast keys|counts keys|^errands.queues$|steps.pose$|^quests.quests.(journal.)?step$/;
    expect(undeclared.map(([field]) => field).filter((field) => !coincidences.test(field))).toEqual([]);
    expect(found.get("work.jobs.ware")).toContain("food!");
  });
});

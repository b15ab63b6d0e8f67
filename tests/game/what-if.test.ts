// Branching a world from a save.
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { replaceIds } from "../../engine/api/references.ts";
import { COMMANDS, DEVELOPMENT_COMMANDS } from "../../engine/game/registry.ts";
import { streamFor } from "../../engine/core/random.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { hours } from "../../engine/core/time.ts";
import { Application } from "../../engine/game/application/application.ts";
import { Pace } from "../../engine/game/application/pace.ts";
import { replay } from "../../engine/game/saves/replay.ts";
import { decodeSave } from "../../engine/game/saves/save-file.ts";
import { restoreGame } from "../../engine/game/saves/saved-game.ts";
import { KeyedStorage } from "../../engine/scripting/keyed-storage.ts";
import { RandomArguments } from "../../tools/endurance/random-arguments.ts";
import { packageOf, Player, standardPackages } from "../support/player.ts";
import { calmCatalog, catalogWithPack, Village } from "../support/village.ts";

function newApplication() {
  const application = new Application(calmCatalog, new KeyedStorage(), {
    present: () => undefined,
    addonData: () => ({}),
  });
  application.startWorld({ scenario: "hamlet", seed: 1, towns: 0 });
  return application;
}

/** A world that was saved at nine, given an order at eleven, and played until three. */
async function afternoon() {
  const application = newApplication();
  const original = new Village(application.game).pass(2);
  await application.save("Morning");
  original.pass(2).place("hut");
  return { application, original: original.pass(4) };
}

describe("a branch", () => {
  it("in which nothing is done differently is the world that it came from, which has been saved", async () => {
    const { application, original } = await afternoon();
    await application.branch("Morning", true);
    const branch = new Village(application.game).pass(6);
    expect([branch.game.hash(), application.whatIf.twin.hash(), application.whatIf.parting]).toEqual([
      original.game.hash(),
      original.game.hash(),
      undefined,
    ]);
    expect(application.saves.all.map(({ name }) => name).sort()).toEqual([
      `${original.home.name} before what if`,
      "Morning",
    ]);
  });

  it("parts from its twin at the first thing that is done differently, and still replays", async () => {
    const { application, original } = await afternoon();
    await application.branch("Morning", true);
    const branch = new Village(application.game).pass(1);
    branch.place("well");
    branch.pass(5);
    expect(application.whatIf.parting.here).toMatchObject({ kind: "project.started", tick: hours(3) });
    expect(application.whatIf.twin.hash()).toBe(original.game.hash());
    expect(replay(calmCatalog, application.capture(), "The branch").differingOwners).toEqual([]);
  });

  it("can leave undone what was done the first time", async () => {
    const { application } = await afternoon();
    await application.branch("Morning", false);
    new Village(application.game).pass(3);
    expect(application.whatIf.parting.there).toMatchObject({ kind: "project.started", tick: hours(4) });
  });

  it("of another world's save is given none of this one's orders", async () => {
    const { application } = await afternoon();
    application.startWorld({ scenario: "hamlet", seed: 2, towns: 0 });
    new Village(application.game).pass(3).place("hut");
    await application.branch("Morning", true);
    expect(new Village(application.game).pass(3).game.journal.entries).toEqual([]);
  });
});

describe("a repeated order", () => {
  /** Orders are given an hour after the save. In the branch, something else is done first. */
  async function branched(orders: (village: Village) => void, meddling: (village: Village) => void) {
    const application = newApplication();
    await application.save("Dawn");
    const original = new Village(application.game).pass(1);
    orders(original);
    await application.branch("Dawn", true);
    const branch = new Village(application.game);
    meddling(branch);
    branch.game.step(original.game.tick - branch.game.tick);
    return { branch, dropped: application.whatIf.dropped };
  }
  const sitesOf = (village: Village) =>
    village.query("projects.list").items.map(({ id }) => village.world.buildings.kind(id).id);
  const placeFarOff = (village: Village, kind: string) => {
    const { x, y } = village.home;
    const spots = [20, 24, 28, 32, -20, -24, -28].map((step) => ({ kind, x: x + step, y: y + 24 }));
    expect(spots.some((spot) => "result" in village.command("buildings.place", spot))).toBe(true);
  };

  it("calls off the cabin, and not the pantry that has its id", async () => {
    const { branch, dropped } = await branched(
      (village) => village.arrange("buildings.demolish", { building: village.place("cabin") }),
      (village) => placeFarOff(village, "pantry"),
    );
    expect(sitesOf(branch)).toContain("pantry");
    expect(sitesOf(branch)).not.toContain("cabin");
    expect(dropped).toEqual([]);
  });

  it("is dropped with a reason when a pantry has taken the cabin's spot", async () => {
    let spot: object;
    const { branch, dropped } = await branched(
      (village) => {
        const building = village.place("cabin");
        spot = { ...village.world.places.position(building) };
        village.arrange("buildings.demolish", { building });
      },
      (village) => village.arrange("buildings.place", { kind: "pantry", ...spot }),
    );
    expect(sitesOf(branch)).toContain("pantry");
    expect(dropped).toMatchObject([
      { order: "Marking out the cabin." },
      { order: "Calling off or pulling down: the new cabin.", reason: "The new cabin is not in this world." },
    ]);
  });

  it("finds its own job, zone, party and errand among those that were added before it", async () => {
    const begin = (village: Village, number: number) => {
      const { x, y } = village.home;
      const [walker, scout] = village.residents.slice(2 * number);
      const zone = village.command("zones.add", { kind: "reserved", x: x - 40, y: y + number, width: 2, height: 2 });
      village.arrange("orders.give", { people: [walker], order: "retreat" });
      const order = village.world.errands.current(walker).id;
      const target = village.query("sites.list").items[0].id;
      const party = village.command("expeditions.send", { people: [scout], aim: "scout", target });
      return { ...zone.result, ...party.result, order, walker };
    };
    let own: ReturnType<typeof begin>;
    const { branch, dropped } = await branched(
      (village) => {
        const { id: job, revision } = village.jobAt(village.place("cabin"));
        const { zone, party, order, walker } = begin(village, 0);
        village.arrange("work.set_priority", { job, revision, priority: 1 });
        village.arrange("zones.remove", { zone });
        village.arrange("orders.cancel", { people: [walker], order });
        village.arrange("parties.recall", { party });
      },
      (village) => {
        placeFarOff(village, "pantry");
        own = begin(village, 1);
      },
    );
    const { buildings, orders, parties } = branch.world;
    const priorityOf = (kind: string) =>
      branch.jobAt(buildings.sitesIn(branch.home.id).find((id) => buildings.kind(id).id === kind)).priority;
    expect(dropped).toEqual([]);
    expect([priorityOf("cabin"), priorityOf("pantry") === 1]).toEqual([1, false]);
    expect(orders.of(branch.home.id).zones.map(({ id }) => id)).toEqual([own.zone]);
    expect(branch.events("party.turned_back").map(({ people }) => people)).toEqual([[branch.residents[1]]]);
    expect(parties.of(branch.residents[3]).id).toBe(own.party);
  });

  it("does not walk away from another conversation", async () => {
    const talk = (village: Village, number: number) => {
      const [person, other] = village.residents.slice(2 * number);
      village.arrange("dialogue.begin", { person, with: other });
      village.until(() => village.world.conversations.current);
    };
    const application = newApplication();
    const original = new Village(application.game);
    talk(original, 0);
    await application.save("Talking");
    original.pass(0.25).arrange("dialogue.leave", {});
    await application.branch("Talking", true);
    const branch = new Village(application.game);
    const { conversations } = branch.world;
    conversations.set({ ...conversations.current, other: branch.residents[2] });
    branch.pass(0.25);
    expect(conversations.current).toBeDefined();
    expect(application.whatIf.dropped).toMatchObject([{ order: "Leaving a conversation." }]);
  });

  it("is known even if the save was made under other content", async () => {
    const application = newApplication();
    await application.save("Dawn");
    application.catalog = catalogWithPack({});
    await application.loadSave("Dawn");
    const original = new Village(application.game).pass(1);
    original.place("cabin");
    await application.branch("Dawn", true);
    expect(new Village(application.game).pass(1).game.hash()).toBe(original.game.hash());
  });

  it("of any kind is carried out alike in a branch where nothing else is done", async () => {
    const commands = [...COMMANDS.values(), ...DEVELOPMENT_COMMANDS.values()];
    const application = newApplication();
    await application.save("Dawn");
    const original = new Village(application.game);
    const randomArguments = new RandomArguments(original.world, streamFor(1, 1));
    for (let round = 0; round < 8; round++) {
      for (const command of commands) {
        const args = randomArguments.valueFor(command.arguments);
        if (command.arguments.safeParse(args).success) original.game.apply(command, args);
      }
      original.pass(1);
    }
    await application.branch("Dawn", true);
    expect(original.game.journal.entries.length).toBeGreaterThan(50);
    expect(new Village(application.game).pass(8).game.hash()).toBe(original.game.hash());
    expect(application.whatIf.dropped).toEqual([]);
  });

  it("can tell every whole number in any command's arguments for an id of some kind, or for a quantity", () => {
    const quantities =
      "priority position x y width height amount coins seconds lead standing hours after_hours age days count";
    const kindsOfFields = {
      job: "job",
      zone: "zone",
      party: "party",
      order: "order",
      incident: "incident",
      quest: "quest",
      debt: "debt",
      event: "civic_event",
      "choices.answer id": "choice",
    };
    for (const command of [...COMMANDS.values(), ...DEVELOPMENT_COMMANDS.values()]) {
      for (const [field, schema] of Object.entries(z.toJSONSchema(command.arguments, { io: "input" }).properties)) {
        if ((schema.items ?? schema).type !== "integer" || quantities.split(" ").includes(field)) continue;
        const kinds = [];
        const rest = replaceIds(command.arguments, { [field]: schema.items ? [7] : 7 }, (kind) => kinds.push(kind));
        const name = `${command.name} ${field}`;
        if (field in rest) expect(kinds, name).toEqual([kindsOfFields[name] ?? kindsOfFields[field] ?? "thing"]);
      }
    }
  });
});

describe("new content during a What if", () => {
  const pack = (name: string) =>
    packageOf(
      "pack",
      undefined,
      {},
      { "content/more.json": JSON.stringify({ patches: { needs: [{ id: "hunger", name }] } }) },
    );

  async function comparing() {
    const player = await Player.open([...standardPackages(), pack("Appetite")]);
    const { application } = player.client;
    await application.save("Morning");
    player.village.pass(2).place("hut");
    await application.branch("Morning", true);
    player.village.pass(1).place("pantry");
    player.edit(pack("Belly"));
    return { player, application, ...application.whatIf };
  }

  it("says that it ends the comparison, and saves both worlds", async () => {
    const { player, application, branch, twin } = await comparing();
    expect(player.text()).toContain("ends the What if comparison, and one order will not be repeated");
    await player.clickAndWait("Use the new content");
    expect([application.whatIf, application.isBehindContent]).toEqual([undefined, false]);
    const [newest, before] = application.saves.all.map(({ name }) => name);
    expect(before).toMatch(/ otherwise$/);
    for (const [name, game] of [
      [before, twin],
      [newest, branch],
    ] as const) {
      const saved = await decodeSave(await application.storage.readSave(name), name);
      expect(restoreGame(game.world.catalog, saved, name).hash()).toBe(game.hash());
    }
  });

  it("goes on comparing if they cannot be saved", async () => {
    const { player, application, twin } = await comparing();
    application.storage.writeSave = () => Promise.reject(new Refusal("The disk is full."));
    await player.clickAndWait("Use the new content");
    expect([player.text(), application.whatIf.twin === twin]).toEqual([
      expect.stringContaining("The disk is full."),
      true,
    ]);
  });
});

describe("the pace", () => {
  it("says what speed it keeps when it cannot keep the chosen one", () => {
    const [{ game }, pace] = [Village.on(1), new Pace()];
    const runFor = (ticksPerRound: number) => {
      for (let round = 0; round < 30; round++) {
        const until = game.tick + ticksPerRound;
        pace.run(game, 100, () => game.tick < until);
      }
      return pace.shortfall;
    };
    pace.speed = 60;
    expect(runFor(40)).toBe(20);
    pace.speed = 10;
    expect(runFor(40)).toBeUndefined();
  });
});

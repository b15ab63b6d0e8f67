// Choices are put to the player, cost what they say, and are made by the village if nobody answers.
import { describe, expect, it } from "vitest";
import { captureGame, restoreGame } from "../../../engine/game/saves/saved-game.ts";
import { askChoice } from "../../../engine/systems/choices/asking.ts";
import { CHOICES_KEPT } from "../../../engine/systems/choices/choices.ts";
import { stockOf } from "../../../engine/systems/economy/shortages.ts";
import { die } from "../../../engine/systems/families/death.ts";
import { RuledVillage } from "../../support/rules.ts";
import { SEED } from "../../support/seed.ts";
import { calmCatalog, catalogWithPack, Village } from "../../support/village.ts";

const bridge = {
  id: "bridge",
  title: "{a} wants a bridge",
  says: ["{a} wants a bridge."],
  hours: 2,
  options: [
    {
      id: "build",
      label: "Build it",
      stakes: "It takes logs.",
      costs: { goods: { wood: 4 }, coins: 2 },
      leaning: 0,
      backed_by: ["first"],
      says: ["{a} had the bridge."],
      effects: [{ set_flag: "bridged" }],
      twists: [{ id: "splinter", hint: "{a} is clumsy.", says: ["{a} got a splinter."], effects: [{ hurt: 0.1 }] }],
    },
    { id: "gild", label: "Gild it", stakes: "It is dear.", costs: { per_head: { wood: 900 } }, leaning: 100 },
    { id: "wade", label: "Have {a} wade {amount} times", stakes: "Wet feet." },
  ],
};
const quiet = { tuning: { wilds: { quiet_days: 10_000 } } };
const content = catalogWithPack({ choices: [bridge], patches: quiet });

function asked() {
  const village = Village.on(SEED, content);
  const { world, home } = village;
  const person = village.residents[0];
  const logs = () => stockOf(world, home.id, content.wares.get("wood")).stored;
  village.setStock(world.directories.of(home.id).suppliersOf(content.wares.get("wood"))[0], "wood", 10);
  const { id } = village.command("dev.ask_choice", { choice: "bridge", people: [person] }).result;
  return { village, world, person, id, logs, shown: () => village.query("choices.get", { id }) };
}

describe("a choice", () => {
  it("tells its costs, risks, backers and refusals before it is made", () => {
    const { village, person, id, logs, shown } = asked();
    const [build, gild] = shown().options;
    expect(village.query("choices.list").items).toMatchObject([{ id, topic_id: "bridge", leaning_id: "wade" }]);
    expect(build).toMatchObject({
      costs: [{ good: "wood", amount: 4, stored: logs() }],
      coins: 2,
      risk: "Someone may be hurt.",
      hints: [{ id: "splinter" }],
      backers: [{ person, reason_id: "own" }],
    });
    expect(gild.refusal).toContain(`the stores hold ${logs()}`);
    expect(village.command("choices.answer", { id, option: "gild" })).toMatchObject({ message: gild.refusal });
    expect(village.command("choices.answer", { id, option: "swim" })).toMatchObject({ code: "not_found" });
  });

  it("takes its costs once, and causes what comes of it", () => {
    const { village, world, id, logs, shown } = asked();
    const before = [logs(), shown().treasury];
    village.arrange("choices.answer", { id, option: "build" });
    expect(village.command("choices.answer", { id, option: "build" })).toMatchObject({ code: "stale" });
    expect([logs() + 4, shown().treasury + 2]).toEqual(before);
    expect(world.quests.hasFlag("bridged")).toBe(true);
    expect(shown()).toMatchObject({ chosen_id: "build", chosen_by_id: "player", results: { length: 2 } });
    expect(village.ancestry(village.events("choice.turned")[0].id)).toEqual([
      "choice.turned",
      "choice.made",
      "choice.asked",
    ]);
    expect(village.game.audit()).toEqual([]);
  });

  it("is made as the village leans when it is due, saved or not", () => {
    const { village, shown } = asked();
    const copy = village.reloaded().pass(2.1);
    village.pass(2.1);
    expect(shown()).toMatchObject({ chosen_id: "wade", chosen_by_id: "village" });
    expect(village.events("choice.made")[0].text).toMatch(/Have \w+ wade 0 times/);
    expect(copy.game.hash()).toBe(village.game.hash());
  });

  it("closes when someone whom it is about dies", () => {
    const { village, world, person, shown } = asked();
    die(world, person, "age", 0);
    village.pass(0.01);
    expect(shown()).toMatchObject({ state_id: "closed", results: [{ text: expect.stringContaining("gone") }] });
    expect(village.game.audit()).toEqual([]);
  });

  it("closes when its content goes", () => {
    const { village } = asked();
    const opened = new Village(restoreGame(calmCatalog, captureGame(village.game), "save", true));
    expect(opened.query("choices.list").total).toBe(0);
    expect(opened.events("choice.closed")).toHaveLength(1);
    expect(opened.pass(3).game.audit()).toEqual([]);
  });

  it("may have options that are made when it is asked", () => {
    const { village, world } = asked();
    const options = ["near", "far"].map((id, at) => ({
      id,
      template: "wade",
      costs: { goods: { wood: at + 1 }, coins: 0 },
    }));
    const id = askChoice(world, { choice: "bridge", settlement: village.home.id, options });
    village.arrange("choices.answer", { id, option: "far" });
    expect(village.query("choices.get", { id }).options).toMatchObject([{ id: "far", costs: [{ amount: 2 }] }]);
  });

  it("is kept only until enough others have been made", () => {
    const { village, id } = asked();
    village.arrange("choices.answer", { id });
    for (let count = 0; count < CHOICES_KEPT; count++)
      village.arrange("choices.answer", village.command("dev.ask_choice", { choice: "bridge" }).result);
    expect(village.query("choices.list", { state: "made" }).total).toBe(CHOICES_KEPT);
    expect(village.query("choices.get", { id })).toBeUndefined();
  });

  it("is listed and answered in the same way if it is an incident at home", () => {
    const village = Village.on(SEED, calmCatalog).pass(2);
    village.arrange("dev.begin_incident", { person: village.residents[0], incident: "travellers_dispute" });
    const [{ id, kind_id, incident }] = village.query("choices.list").items;
    expect(kind_id).toBe("incident");
    village.arrange("choices.answer", { id, option: "talk" });
    expect(village.query("incidents.get", { id: incident }).state).not.toBe("open");
  });

  it("cannot be paid twice with the same goods", () => {
    const { village, world, logs } = asked();
    const fuel = stockOf(world, village.home.id, content.wares.get("fuel")).stored;
    const options = [{ id: "wade", costs: { goods: { fuel, wood: logs() }, coins: 0 } }];
    const id = askChoice(world, { choice: "bridge", settlement: village.home.id, options });
    expect(village.command("choices.answer", { id, option: "wade" })).toMatchObject({ code: "impossible" });
    village.arrange("choices.answer", { id });
    expect(village.query("choices.get", { id }).state_id).toBe("closed");
  });

  it("can be asked by rules, which hear what was chosen", () => {
    const village = RuledVillage.running(`
      world.every({ hours = 1 }, function() world.ask_choice({ choice = "hungry_travellers" }) end)
      world.on("choice.made", function(event)
        local choice = query.choices.get({ id = event.causes[1] })
        print(choice.topic_id .. " " .. choice.chosen_id .. " " .. choice.chosen_by_id)
      end)`);
    const { id } = village.until(() => village.query("choices.list").items[0], 2);
    village.arrange("choices.answer", { id, option: "refuse" });
    expect(village.tick().printed).toEqual(["hungry_travellers refuse player"]);
  });

  it("is refused by the content check if it names what is not there", () => {
    const options = [{ id: "go", label: "Go", stakes: "{river}", costs: { goods: { mithril: 1 } } }];
    expect(() => catalogWithPack({ choices: [{ ...bridge, options }] })).toThrow(/mithril/);
  });
});

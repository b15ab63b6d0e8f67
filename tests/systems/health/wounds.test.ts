import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { decodeSave } from "../../../engine/game/saves/save-file.ts";
import { restoreGame } from "../../../engine/game/saves/saved-game.ts";
import { FULL_BLAZE } from "../../../engine/kernel/buildings/fires.ts";
import { looksOf } from "../../../engine/scene/figures.ts";
import { ignite } from "../../../engine/systems/fire/blaze.ts";
import { treat } from "../../../engine/systems/health/care.ts";
import { mendWounds } from "../../../engine/systems/health/mending.ts";
import { possibleWounds } from "../../../engine/systems/health/wounds.ts";
import { wakeBody } from "../../../engine/systems/needs/survival.ts";
import { paceOf } from "../../../engine/systems/work/effort.ts";
import { deadlyVillage } from "../../support/danger.ts";
import { stagePerson } from "../../support/people.ts";
import { calmWith } from "../../support/scenes.ts";
import { catalog, type Village } from "../../support/village.ts";

const healthOf = (village: Village, id: number) => village.query("people.health", { id });
const withWound = (changes: object) => deadlyVillage(calmWith({ patches: { wounds: [changes] } }));

describe("a wound", () => {
  it("cures no illness that may kill, and lays up someone who has only begun to cough", () => {
    const village = deadlyVillage();
    const caseAfterWound = (person: number, ailment: string) => {
      village.arrange("dev.afflict", { person, ailment });
      village.arrange("dev.wound", { person, wound: "break", part: "left_leg", harm: 0.1 });
      return village.world.ailments.of(person);
    };
    const laidUp = catalog.ailments.all.find(({ is_wound }) => is_wound).id;
    const [first, second, third] = village.residents;
    expect(caseAfterWound(first, "chill").ailment).toBe("chill");
    expect(caseAfterWound(second, "spotted_cough")).toMatchObject({
      ailment: laidUp,
      next: { ailment: "spotted_cough" },
    });
    expect(caseAfterWound(third, "sniffles").ailment).toBe(laidUp);
    village.arrange("dev.afflict", { person: second, ailment: "fever" });
    expect(village.world.ailments.of(second).next.ailment).toBe("spotted_cough");
  });

  it("slows the walk while it heals, and can leave a limp that shows, is remembered and is in the biography", () => {
    const village = withWound({ id: "break", days: { least: 2, most: 2 }, leaves: [{ mark: "limp", chance: 1 }] });
    const { world } = village;
    const person = stagePerson(village);
    village.arrange("dev.modify", { on: person, figure: "mark_chance", factor: 10, id: "luckless" });
    village.arrange("dev.wound", { person, wound: "break", part: "left_leg" });
    expect(healthOf(village, person).wounds[0].effects).toContainEqual(
      expect.objectContaining({ figure_id: "walk_pace", factor: expect.closeTo(0.6, 1) }),
    );
    const marked = village.until(() => village.events("person.marked")[0], 7 * 24, 1200);
    const copy = village.reloaded();
    expect([marked.causes, healthOf(copy, person).wounds, healthOf(copy, person).marks[0].name]).toEqual([
      [village.events("person.hurt").at(-1).id],
      [],
      "Limp, left leg",
    ]);
    expect(looksOf(world, person).hurts.lameLeg).toBe("left");
    expect(JSON.stringify(village.query("modifiers.list", { on: person }))).toContain('"factor":0.78');
    expect(world.memories.of(person, world.agenda.tick).map(({ kind }) => kind.id)).toContain("was_marked");
    expect(village.query("people.biography", { id: person }).circumstances).toContainEqual(
      expect.objectContaining({ text: "Walks with a limp.", event: marked.id }),
    );
    expect(village.game.audit()).toEqual([]);
  });

  it("heals sooner, and is less likely to fester or leave a mark, with nursing and again with medicine", () => {
    const village = withWound({ id: "mauling", days: { least: 20, most: 20 } });
    const outlooks = [undefined, 0, 0.4].map((heals) => {
      const person = stagePerson(village);
      village.arrange("dev.wound", { person, wound: "mauling", part: "right_hand" });
      if (heals !== undefined) treat(village.world, person, heals, 16);
      return healthOf(village, person).wounds[0];
    });
    expect(outlooks.map(({ days_left }) => days_left)).toEqual([15, 12, 9]);
    expect(outlooks.map(({ fester_chance }) => fester_chance)).toEqual(
      [0.4, 0.24, 0.096].map((chance) => expect.closeTo(chance, 1)),
    );
    expect(outlooks[2].mark_chance).toBeLessThan(outlooks[0].mark_chance / 3);
  });

  it("festers into a fever that leads back to the hurt, but never on gentle", () => {
    const content = calmWith({
      patches: {
        wounds: [{ id: "bite", festers: { chance: 1, into: "festering" } }],
        tuning: { health: { wounds: { left_when_dressed: 1, festers_after_hours: 0.1 } } },
      },
    });
    const [steady, gentle] = ["steady", "gentle"].map((difficulty) => {
      const village = deadlyVillage(content, { difficulty });
      village.arrange("dev.wound", { person: village.residents[0], wound: "bite", part: "left_arm" });
      mendWounds(village.pass(0.2).world, village.home.id);
      return village;
    });
    const ailmentIn = (village: Village) => healthOf(village, village.residents[0]).ailment;
    expect([ailmentIn(steady).kind_id, ailmentIn(gentle).kind_id]).toEqual(["festering", "wound"]);
    expect(steady.ancestry(ailmentIn(steady).event)).toEqual(["person.ill", "person.hurt"]);
  });

  it("never falls on a hand that is gone, and the loss slows all work", () => {
    const village = deadlyVillage();
    const person = stagePerson(village);
    const pace = () => paceOf(village.world, person, catalog.trades.get("building"));
    const before = pace();
    village.arrange("dev.mark", { person, mark: "lost_hand", part: "left_hand" });
    expect(pace() / before).toBeCloseTo(0.65, 1);
    expect(possibleWounds(village.world, person, "beast", 1).map(({ part }) => part.id)).not.toContain("left_hand");
    expect(village.command("dev.wound", { person, wound: "cut", part: "left_hand" }).code).toBe("impossible");
  });

  it("is a burn for someone who is overcome beside a blaze, and leads back to the fire", () => {
    const village = deadlyVillage(calmWith({ patches: { tuning: { needs: { exposure: { fire: { chance: 1 } } } } } }));
    const building = village.building("pantry");
    ignite(village.world, building, "set", 0);
    village.world.fires.amend(building, { strength: FULL_BLAZE });
    const person = stagePerson(village, { at: village.world.places.door(building) });
    village.setNeed(person, "safety", 1);
    wakeBody(village.world, person);
    const [burn] = healthOf(village, person).wounds;
    expect([burn.kind_id, village.ancestry(burn.event)]).toEqual(["burn", ["person.hurt", "fire.started"]]);
  });

  it("is given a part when a released save is opened", async () => {
    const saved = await decodeSave(new Uint8Array(readFileSync("tests/fixtures/format-1/den.steading")), "den");
    const { world } = restoreGame(catalog, saved, "den", true);
    const laidUp = world.ailments.patients().filter((person) => world.ailments.of(person).ailment === "wound");
    expect(laidUp.length).toBeGreaterThan(0);
    for (const person of laidUp)
      expect(world.injuries.woundsOf(person)).toMatchObject([{ event: world.ailments.of(person).event }]);
  });
});

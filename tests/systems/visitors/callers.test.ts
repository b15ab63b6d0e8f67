// Pedlars and travellers are people.
import { describe, expect, it } from "vitest";
import { distance } from "../../../engine/core/geometry.ts";
import { positionOf } from "../../../engine/kernel/people/presence.ts";
import { MOST_VISITORS } from "../../../engine/systems/visitors/visits.ts";
import { SEED } from "../../support/seed.ts";
import { calmCatalog, catalogWithPack, Village } from "../../support/village.ts";

const SURE = { says: ["{a} answered {caller}."] };

/** With one more incident, a tinker's, whose only choice has these effects. */
function withTinker(effects: object[], changes = {}, quiet_days = 10_000) {
  const outcome = { ...SURE, effects };
  const tinker = {
    id: "tinker",
    name: "A tinker",
    icon: "coin",
    category: "economic",
    where: "village",
    caller: { title: "Tinker" },
    says: ["{caller} has called on {a}."],
    choices: [{ id: "answer", label: "Answer", success: outcome }],
    ignored: outcome,
    ...changes,
  };
  return Village.on(SEED, catalogWithPack({ incidents: [tinker], patches: { tuning: { wilds: { quiet_days } } } }));
}

function begin(village: Village, kind: string, person = village.residents[0]) {
  const { incident } = village.command("dev.begin_incident", { person, incident: kind }).result;
  return village.query("incidents.get", { id: incident });
}

const told = (village: Village, id: number) => village.query("history.get", { id }).text;
const answer = (village: Village, incident: number, choice: string) =>
  village.arrange("incidents.answer", { incident, answer: "step_in", choice });

describe("a caller", () => {
  it("walks in from the road before the incident opens, is named in it, and goes on when it has ended", () => {
    const village = withTinker([{ coins: 1 }], { chance: 100, when: { hours: { from: 9, until: 15 } } }, 0);
    const { world } = village;
    const { id, caller } = village.until(() =>
      world.incidents.in(village.home.id).find(({ kind }) => kind === "tinker"),
    );
    const open = () => village.query("incidents.get", { id });
    expect([open(), village.motiveOf(caller)]).toEqual([undefined, "call.seek"]);
    const { people, event } = village.until(open, 9);
    expect(distance(positionOf(world, caller), positionOf(world, people[0]))).toBeLessThanOrEqual(
      calmCatalog.tuning.stories.conditions.within_call,
    );
    expect(told(village, event)).toContain(`${world.people.name(caller).given} the tinker has called`);
    expect(village.query("people.get", { id: caller })).toMatchObject({ profession: "Tinker", visitor: true });
    expect(village.command("visitors.send_away", { person: caller }).message).toMatch(/waiting/);
    expect(village.command("visitors.invite", { person: caller }).message).toMatch(/living to make/);
    village.arrange("incidents.answer", { incident: id, answer: "ignore" });
    village.until(() => !world.people.isAlive(caller), 3);
    expect(village.game.audit()).toEqual([]);
  });

  it("is the very person who is taken in", () => {
    const village = withTinker([{ who: "caller", settle: true }]).pass(3);
    const { id, caller } = begin(village, "tinker");
    answer(village, id, "answer");
    expect(village.residents).toContain(caller);
    expect(village.ancestry(village.events("person.arrived")[0].id)).toContain("incident.ended");
    expect(village.pass(1).game.audit()).toEqual([]);
  });

  it("is met on the road by someone who is afield, and walks on", () => {
    const village = withTinker([{ coins: 1 }], { where: "afield" }).pass(3);
    const [walker] = village.residents;
    village.lead([walker], village.query("sites.list").items[0]);
    const { id, caller } = begin(village, "tinker", walker);
    expect(village.world.wayfarers.has(caller)).toBe(true);
    answer(village, id, "answer");
    village.until(() => village.query("people.get", { id: caller }).has_left, 1);
    expect(village.game.audit()).toEqual([]);
  });

  it.each([
    ["light_fingers", "give", "tramp"],
    ["county_letter", "burn", "postboy"],
  ])("comes with %s, is named in it, and leaves", (kind, choice, title) => {
    const village = Village.on(SEED, calmCatalog).pass(3);
    const { id, caller, event } = begin(village, kind);
    expect(told(village, event)).toContain(`${village.world.people.name(caller).given} the ${title}`);
    answer(village, id, choice);
    village.until(() => village.query("people.get", { id: caller }).has_left, 6);
    expect(village.game.audit()).toEqual([]);
  });

  it("stays up while the incident is open", () => {
    const village = Village.on(SEED, calmCatalog).pass(19);
    const { caller } = begin(village, "pedlar");
    expect(village.pass(1).motiveOf(caller)).toBe("call.wait");
  });

  it("who dies leaves their incident to lapse", () => {
    const village = Village.on(SEED, calmCatalog).pass(3);
    const { id, caller } = begin(village, "pedlar");
    village.arrange("dev.end_life", { person: caller });
    expect(village.pass(4).query("incidents.get", { id }).lapsed).toBe(true);
  });

  it("comes back under the same name and face to repay a kindness", () => {
    const village = Village.on(SEED, calmCatalog).pass(3);
    const { people } = village.world;
    const { id, caller } = begin(village, "footsore_stranger");
    answer(village, id, "feed");
    const again = village.until(() => village.query("incidents.list", { open: true }).items[0], 24 * 9, 200);
    expect(again.kind).toBe("stranger_repays");
    expect([people.name(again.caller), people.features(again.caller)]).toEqual([
      people.name(caller),
      people.features(caller),
    ]);
  });

  it("is told by title alone where no visitor could come", () => {
    const village = Village.on(SEED, calmCatalog).pass(3);
    for (let count = 0; count < MOST_VISITORS; count++) village.arrange("dev.add_person", { as: "visitor" });
    const { id, caller, event } = begin(village, "pedlar");
    answer(village, id, "news");
    expect(caller).toBeUndefined();
    expect(told(village, event)).toMatch(/(^The|to the) pedlar/);
  });

  it("cannot be named by an incident that has none", () => {
    expect(() => withTinker([{ who: "caller", settle: true }], { caller: undefined })).toThrow(/caller/);
  });
});

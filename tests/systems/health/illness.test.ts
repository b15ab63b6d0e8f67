import { describe, expect, it } from "vitest";

import { withLife } from "../../support/lives.ts";
import { SEED } from "../../support/seed.ts";
import { Village } from "../../support/village.ts";

describe("an illness", () => {
  it("keeps the patient in bed, costs someone their working day, and earns that someone trust", () => {
    const village = Village.on(SEED).pass(1);
    const { world } = village;
    const [patient] = village.residents;
    village.command("dev.afflict", { person: patient, ailment: "wound" });
    const { nurse } = world.ailments.of(patient);
    const trust = world.bonds.regard(patient, nurse, "trust");
    const motives = village.pass(1).motivesOver(nurse, 7);
    expect([
      motives.includes("ill.nurse"),
      motives.filter((motive) => /^(gather|build|craft)/.test(motive)).length < 2,
    ]).toEqual([true, true]);
    expect(village.query("people.why_not", { id: patient, job: village.jobAt(village.site).id }).text).toBe(
      "They are ill in bed.",
    );
    expect(village.until(() => village.events("person.recovered")[0], 5 * 24, 600).people).toEqual([patient, nurse]);
    expect(world.bonds.regard(patient, nurse, "trust")).toBeGreaterThan(trust + 0.1);
  });

  it("passes to those who have been near, and each case leads back to the one before", () => {
    const village = withLife({}, { ailments: [{ id: "fever", contagion: 0.9, drain: 0.01 }] });
    village.command("dev.afflict", { person: village.residents[0], ailment: "fever" });
    const [first, second] = village.pass(30).events("person.ill").toReversed();
    expect(second.causes).toEqual([first.id]);
  });

  it("comes less often from the water where there is a well, and less again with a latrine", () => {
    const village = Village.landing(SEED).stopBuilding();
    const foulness = () => village.query("water.get").places[0].foulness;
    expect([foulness(), village.raise("well") && foulness(), village.raise("latrine") && foulness()]).toEqual([
      1,
      expect.closeTo(0.35),
      expect.closeTo(0.105),
    ]);
  });

  it("can kill, and the death names it", () => {
    const village = withLife({}, { ailments: [{ id: "fever", drain: 1, contagion: 0, days: { least: 9, most: 9 } }] });
    village.command("dev.afflict", { person: village.residents[0], ailment: "fever" });
    const death = village.until(() => village.events("person.died")[0], 6 * 24, 600);
    expect([death.text, death.reason]).toEqual([
      expect.stringContaining("fever"),
      village.events("person.ill").at(-1).text,
    ]);
  });
});

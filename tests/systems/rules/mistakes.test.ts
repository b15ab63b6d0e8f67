// What the author of rules is told of a mistake that would otherwise pass in silence.
import { describe, expect, it } from "vitest";
import { describeFault } from "../../../engine/core/fault.ts";
import { RuledVillage } from "../../support/rules.ts";

const FIRST = "query.people.list({}).items[1].id";

function warningsOf(body: string) {
  const village = RuledVillage.running(
    `world.event_kind { id = "omen" }\nworld.every({ minutes = 1 }, function() ${body} end)`,
    { pack: { texts: [{ id: "probe.crow", says: ["A crow."] }] } },
  ).tick(60);
  expect(village.faults).toEqual([]);
  return village.world.rulebook.slips.map(describeFault);
}

describe("a warning", () => {
  it.each([
    [`world.set_need { person = ${FIRST}, need = "hungr", value = 0 }`, '"hunger"'],
    [`world.modify { id = "x", on = ${FIRST}, figure = "workpace", factor = 2 }`, '"work_pace"'],
    [
      `world.modify { id = "x", on = ${FIRST}, figure = "work_pace", factor = 2, because = "probe.crw" }`,
      '"probe.crow"',
    ],
    [`world.record { kind = "omen", text = "probe.crw" }`, '"probe.crow"'],
  ])("comes once, with the line and what was meant, for %s", (body, meant) => {
    expect(warningsOf(body)).toEqual([expect.stringMatching(new RegExp(`^probe/rules.lua:2: .*${meant}`))]);
  });

  it("does not come for a rejection that the state of the world explains, or a text that falls back", () => {
    const body = `world.unmodify { id = "x", on = ${FIRST} } world.record { kind = "omen", text = "probe.crow.loud" }`;
    expect(warningsOf(body)).toEqual([]);
  });
});

it("a handler for a kind that its own package does not declare is refused, wherever the kind is declared", () => {
  const hearing = (kind: string) => () =>
    RuledVillage.running(`world.on("${kind}", print)\nworld.event_kind { id = "omen" }`);
  expect(hearing("probe/omn")).toThrow(/rules.lua:1: .*Did you mean "probe\/omen"/);
  for (const kind of ["probe/omen", "probe/*", "absent/omen"]) expect(hearing(kind)).not.toThrow();
});

it.each([
  ["omen", '"probe/omen"'],
  ["clock.hour", "world.every"],
])("a handler for %s is told what to write instead", (kind, remedy) => {
  expect(() => RuledVillage.running(`world.event_kind { id = "omen" } world.on("${kind}", print)`)).toThrow(remedy);
});

describe("a command's check", () => {
  const refusing = (answer: string) =>
    RuledVillage.running(
      `\nworld.command { id = "ring", check = function() return ${answer} end, apply = print }
      world.on_start(function() print(pcall(function() return select(2, command.of("probe").ring {}).code end)) end)`,
    ).tick();

  it("may give a code of its own", () => {
    const village = refusing(`"cracked", "The bell is cracked."`);
    expect(village.order("probe/ring")).toEqual({ code: "cracked", message: "The bell is cracked." });
    expect(village.printed).toEqual(["true\tcracked"]);
  });

  it("is named by its line if it gives no code", () => {
    expect(() => refusing(`"The bell is cracked."`).order("probe/ring")).toThrow(/^probe\/rules.lua:2: the check of/);
  });
});

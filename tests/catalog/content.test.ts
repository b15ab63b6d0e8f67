import { describe, expect, it } from "vitest";
import { airTemperature } from "../../engine/catalog/calendar.ts";
import { hours } from "../../engine/core/time.ts";
import { catalog, catalogWithPack, changed, Village } from "../support/village.ts";

const TRAIT = '{\n"traits": [\n{ "id": "shy", "name": "Shy", "description": "Þögul." }\n]\n}';

describe("content", () => {
  it.each([
    ["a byte-order mark", `\ufeff${TRAIT}`],
    ["CRLF", TRAIT.replaceAll("\n", "\r\n")],
    ["comments and a trailing comma", TRAIT.replace("}\n]", "}, // the only one\n]")],
  ])("reads a file with %s like a clean one", (_, text) => {
    expect(catalogWithPack(text).traits.get("shy")).toEqual(catalogWithPack(TRAIT).traits.get("shy"));
  });

  it.each([
    [
      TRAIT.replace('"name"', '"talks": 1, "name"'),
      'extra/more.json:3: traits[0].talks is not a known field. Did you mean "talk"?',
    ],
    [TRAIT.replace('"name": "Shy",', ""), 'extra/more.json:3: traits[0] lacks the field "name". Add it.'],
    [
      TRAIT.replace('"name"', '"opposes": "brav", "name"'),
      'more.json:3: traits[0].opposes names "brav", which is not among the traits. Did you mean "brave"?',
    ],
    [TRAIT.replace('"Shy",', '"Shy"'), "extra/more.json:3: this is not valid JSON (comma expected)"],
    [new Uint8Array(Buffer.from(TRAIT, "latin1")), "extra/more.json is not UTF-8 text"],
    [{ texts: [{ id: "talk", says: ["{a and"] }] }, "is not a valid ICU message"],
    [
      { needs: [changed(catalog.needs.get("hunger"), { bands: { elevated: 0.9, urgent: 0.5, critical: 1 } })] },
      "must rise",
    ],
  ])("refuses a wrong file by line, field and remedy (%#)", (content, message) => {
    expect(() => catalogWithPack(content)).toThrow(message);
  });

  it("lets a pack alone add a building that the settlement then puts up", () => {
    const shrine = changed(catalog.buildings.get("arbour"), {
      id: "shrine",
      name: "Shrine",
      labour_hours: 4,
      materials: { wood: 4 },
    });
    const hamlet = changed(catalog.scenarios.get("hamlet"), { projects: ["shrine"] });
    const village = Village.on(1, catalogWithPack({ buildings: [shrine], scenarios: [hamlet] })).pass(12);
    expect(village.query("buildings.list").items).toContainEqual(
      expect.objectContaining({ name: "Shrine", finished: true }),
    );
  });

  it("has spring nights of 5 °C and warm afternoons", () => {
    expect(airTemperature(catalog, hours(21))).toBe(5);
    expect(airTemperature(catalog, hours(7))).toBe(20);
  });
});

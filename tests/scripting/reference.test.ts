import { describe, expect, it } from "vitest";
import { describeFault } from "../../engine/interface/provider.ts";
import { openOrRefuse } from "../../engine/scripting/packages/package.ts";
import { runSpec } from "../../engine/scripting/testing/spec.ts";
import { gatherApi } from "../../tools/reference/api.ts";
import { content, ONE_PIXEL, packageOf, PRELUDE, standardPackages } from "../support/player.ts";

describe("the reference", () => {
  // Starting the whole interface for each example would take minutes, and few of them look at it.
  it.each([true, false])("has an example for every entry, and each runs (with the interface: %s)", async (isWhole) => {
    const entries = (await gatherApi()).entries.filter(
      ({ name }) => /^(test\.|app\.|ui\.(contribute|slot))/.test(name) === isWhole,
    );
    const packages = standardPackages().filter(({ location }) => isWhole || location.endsWith("kit"));
    const tests = entries.map(({ name, example }) => {
      expect(example, name).toContain(name);
      const shown = `ui.contribute { slot = "screen", id = "shown", view = function() return type(shown) == "userdata" and shown end }`;
      const start = name.startsWith("test.") ? "" : "test.start { towns = 0 } test.advance { hours = 1 }";
      return `it("${name}", function() ${start} local shown = (function() ${example}\nend)() ${shown} end)`;
    });
    const spec = `${PRELUDE} local dev, kit, test = require("steading.dev"), require("standard.kit"), require("steading.test")\n${tests.join("\n")}`;
    const files = {
      "tests/all_spec.lua": spec,
      "assets/crest.png": ONE_PIXEL,
      "locale/en.json": '{ "logs": "{count, plural, one {# log} other {# logs}}" }',
    };
    const own = packageOf("example", "", {}, files);
    const setup = { packages: [...packages, own], content, isDevelopment: true };

    const outcomes = [];
    for await (const { name, fault } of runSpec(setup, openOrRefuse(own), "tests/all_spec.lua", {
      log: () => undefined,
    })) {
      outcomes.push([name, fault && describeFault(fault)]);
    }
    expect(outcomes).toEqual(entries.map(({ name }) => [name, undefined]));
  });
});

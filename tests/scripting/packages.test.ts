import { describe, expect, it } from "vitest";

import { packageOf, Player, showing } from "../support/player.ts";

describe("packages", () => {
  it("load by dependency, then by id", async () => {
    const player = await Player.open([
      packageOf("c", "print()"),
      packageOf("a", "print()", { requires: { c: "*" } }),
      packageOf("b", "print()"),
    ]);
    expect(player.log).toEqual(["[b] ", "[c] ", "[a] "]);
  });

  it.each([
    [{ development: true }, "loads only under --development-addons"],
    [{ requires: { absent: "^1.0.0" } }, "it requires absent ^1.0.0, which is not loaded"],
    [{ requires: { other: "^2.0.0" } }, "it needs other ^2.0.0, and 1.0.0 is loaded"],
    [{ conflicts: { other: "*" } }, "it conflicts with other"],
    [{ requires: { mine: "*" } }, "form a circle"],
    [{ api: 2 }, "Update the game"],
    [{ version: "1" }, "mine/addon.json:4: version cannot be"],
    [{ permissions: ["comands"] }, 'Did you mean "commands"?'],
  ])("are refused by name with %j", async (manifest, message) => {
    const player = await Player.open([packageOf("mine", 'print("ran")', manifest), packageOf("other", "")]);
    expect(player.statusOf("mine")).toMatchObject({ status: "refused", error: expect.stringContaining(message) });
    expect(player.log).not.toContain("[mine] ran");
  });

  it("may not take a standard id, and only warn of an unknown field", async () => {
    const player = await Player.open([packageOf("standard.mine", ""), packageOf("typo", "", { autors: [] })]);
    expect(player.statusOf("standard.mine").error).toContain("reserved");
    expect([player.statusOf("typo").status, player.log.at(-1)]).toEqual([
      "running",
      expect.stringContaining('Did you mean "authors"?'),
    ]);
  });

  it.each([
    'ui.contribute { slot = "middle.slot", id = "a", view = print }',
    'events.on("middle/news", print)',
    'ui.contribute { slot = "screen", id = "a", replaces = "middle/main", view = print }',
    'require("middle.main")',
  ])("fail at once, whatever the load order, on using one that they did not declare: %s", async (code) => {
    const middle = packageOf("middle", `ui.declare_slot { name = "middle.slot" } ${showing("")}`);
    const player = await Player.open([packageOf("early", code), middle, packageOf("past", code)]);
    expect(["early", "middle", "past"].map((id) => player.statusOf(id).status)).toEqual([
      "failed",
      "running",
      "failed",
    ]);
  });
});

describe("events", () => {
  it("arrive in order and once each, and a package's own only after its handler returns", async () => {
    const relay = packageOf(
      "relay",
      'events.on("social.*", function(event) local data = { id = event.id } events.emit("heard", data) data.id = nil end)',
    );
    const ear = packageOf("ear", 'events.on("relay/heard", function(data) print(data.id) end)', {
      requires: { relay: "*" },
    });
    const player = await Player.open([relay, ear]);
    const ids = player.village
      .pass(14)
      .query("history.list", { kind: "social.*", limit: 200 })
      .items.map(({ id }) => `[ear] ${id}`);
    player.text();
    expect(ids.length).toBeGreaterThan(5);
    expect(player.log).toEqual(ids.reverse());
  });

  it("that are waiting end with their world, except for a warning", async () => {
    const ear = packageOf("ear", 'events.on("app.*", function(_, kind) print(kind) end)', { runs_in: "both" });
    const { client, log } = await Player.open([ear]);
    client.announce({ kind: "app.autosaved", record: { name: "Home" } });
    client.announce({ kind: "app.warned", record: { text: "A save was cut short." } });
    client.application.showFrontEnd();
    client.refresh();
    client.refresh();
    expect(log).toEqual(["[ear] app.warned"]);
  });
});

describe("a development package", () => {
  it("sees an owner's records as well as its rows", async () => {
    const main = `local dev = require("steading.dev")
      input.action { id = "look", title = "Look", keys = { "l" }, on_press = function()
        local person = query.people.list({}).items[2]
        local raw = dev.raw { owner = "people", id = person.id }
        print(raw.names.given == person.given_name, #raw.people.bornAt, raw.deaths)
      end }`;
    const player = await Player.open([packageOf("lens", main, { development: true })], { isDevelopment: true });
    player.press("l");
    expect(player.log).toEqual(["[lens] true\t1\tnil"]);
  });
});

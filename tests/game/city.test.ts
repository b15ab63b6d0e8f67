import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Game } from "../../engine/game/game.ts";
import { GAME_ROOT } from "../../engine/node/folders.ts";
import { catalogWith } from "../../engine/node/launch.ts";
import { SEED } from "../support/seed.ts";
import { Village } from "../support/village.ts";

const FRONTIER_WORD =
  /\b(frontier|villag|hamlet|settler|homestead|carts?\b|caravan|wood|firewood|axe|huts?\b|cottage|farm|fields?\b|crop|hay\b|goat|sheep|horse|wol(f|ves)|hunt|forest|trees?\b|berr(y|ies)|meadow|river|hearth|chimney|campfire|coins?\b|treasury|cradle|ladle|porridge|broth|tavern|ale\b|the road|pegs|rafters|winter|autumn|harvest)/i;

const city = catalogWith([join(GAME_ROOT, "addons/examples/city")]);

describe("the city", () => {
  it("lives through a death, an illness and a fire under audit, with no frontier word", () => {
    const block = new Village(Game.start(city, { scenario: "block", seed: SEED, population: 30 }));
    const [first, second] = block.residents.slice(-2);
    block.arrange("dev.end_life", { person: first });
    block.arrange("dev.afflict", { person: second, ailment: "bug" });
    block.arrange("dev.ignite", { building: block.building("noodle_bar") });
    const said: string[] = [];
    for (let day = 0; day < 5; day++) {
      block.pass(24);
      expect(block.game.audit()).toEqual([]);
      said.push(...block.world.history.allIn(block.home.id).map((id) => block.query("history.get", { id }).text));
      said.push(...block.residents.map((id) => block.query("people.why", { id }).summary));
    }
    expect(new Set(said).size).toBeGreaterThan(300);
    expect(said.filter((line) => FRONTIER_WORD.test(line) || /\{\w+\}/.test(line))).toEqual([]);
    expect(block.query("rules.list").items.map(({ id, faults }) => [id, faults])).toEqual([["example.city", 0]]);
  });
});

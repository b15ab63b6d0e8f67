import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { packageOf, Player, standardPackages } from "../support/player.ts";

describe("the modding guide", () => {
  it("has examples that each show something beside the standard interface", async () => {
    const examples = [...readFileSync("docs/modding.md", "utf8").matchAll(/```lua\n([^]*?)```/g)].map(
      (match) => match[1],
    );
    const requires = { "standard.hud": "^1.0.0", "standard.inspectors": "^1.0.0" };
    expect(examples).toHaveLength(2);
    for (const example of examples) {
      const player = await Player.open([...standardPackages(), packageOf("guide", example, { requires })]);
      player.client.select([player.village.residents[0]]);
      expect(player.text(`guide/${/id = "(\w+)"/.exec(example)[1]}`)).not.toBe("");
      expect(player.problems).toEqual([]);
    }
  });
});

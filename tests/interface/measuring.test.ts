import { describe, expect, it } from "vitest";
import { packageOf, Player } from "../support/player.ts";

async function measured(...calls: string[]) {
  const main = calls.map((call) => `size = ui.measure(${call}) print(size.width, size.height, size.lines)`).join("\n");
  const { log } = await Player.open([packageOf("ruler", `local size ${main}`)]);
  return log.map((line) => line.match(/\d+/g).map(Number));
}

describe("measuring words with no browser", () => {
  it("knows each letter of the fonts, and each style", async () => {
    const [[thin], [wide], [russian], [heading], [code], [han]] = await measured(
      '"iiiiiiiiii"',
      '"WWWWWWWWWW"',
      '"ЩЩЩЩЩЩЩЩЩЩ"',
      '"WWWWWWWWWW", { style = "heading" }',
      '"iiiiiWWWWW", { style = "code" }',
      '"美咲"',
    );
    expect(wide).toBeGreaterThan(3 * thin);
    expect(russian).toBeGreaterThan(3 * thin);
    expect(heading).toBeGreaterThan(wide);
    expect([code, han]).toEqual([78, 32]);
  });

  it("wraps and cuts short as a text does", async () => {
    const words = '"The well is dry, and the river is a long way off."';
    const [whole, wrapped, cut, none] = await measured(
      words,
      `${words}, { width = 120 }`,
      `${words}, { width = 120, lines = 2 }`,
      '""',
    );
    expect(whole.slice(1)).toEqual([20, 1]);
    expect(wrapped[0]).toBeLessThanOrEqual(120);
    expect(wrapped.slice(1)).toEqual([60, 3]);
    expect(cut.slice(1)).toEqual([40, 2]);
    expect(none).toEqual([0, 20, 1]);
  });
});

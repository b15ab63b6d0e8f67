import { expect, it } from "vitest";
import { Game } from "../../../engine/game/game.ts";
import { catalog, catalogWithPack, Village } from "../../support/village.ts";

it("rations and recruiting that go with their pack are among the losses", () => {
  const words = { name: "Thin", description: "Thin." };
  const village = Village.on(
    1,
    catalogWithPack({ rations: [{ id: "thin", ...words }], recruitings: [{ id: "cry", days: 2, ...words }] }),
  );
  village.arrange("settlements.set_rations", { level: "thin" });
  village.arrange("settlers.recruit", { way: "cry" });
  const without = Game.restore(catalog, village.game.snapshot());
  expect([without.losses.map(({ id }) => id).toSorted(), without.audit()]).toEqual([["cry", "thin"], []]);
});

import { expect, it } from "vitest";
import { chartered } from "../../support/works.ts";

const QUERIES = [
  "charter.get",
  "charter.next",
  "endings.epilogues",
  "goods.targets",
  "settlements.feasts",
  "settlements.rations",
  "settlers.invitations",
  "settlers.prospects",
  "troubles.likely",
  "troubles.outlook",
  "works.list",
  "works.plots",
];

it("a settlement that empties with everything in hand is left with nothing waiting, and can still be read", () => {
  const begun = chartered();
  begun.setStock(begun.building("pantry"), "berries", 40);
  begun.arrange("storytelling.set", { difficulty: "steady" });
  for (const trouble of ["long_winter", "wolf_year", "wildfire", "refugees"])
    begun.arrange("dev.begin_trouble", { trouble });
  begun.arrange("dev.bring_proposals", {});
  begun.arrange("dev.begin_dilemma", { dilemma: "young_couple" });
  begun.arrange("works.begin", { work: "tavern" });
  begun.arrange("settlements.call_feast", { feast: "supper" });
  begun.arrange("settlements.set_rations", { level: "short", days: 1 });
  begun.arrange("settlers.recruit", { way: "envoy", count: 1 });
  begun.arrange("goods.set_target", { good: "fuel", amount: 500 });
  for (const person of [...begun.residents]) begun.arrange("dev.end_life", { person });

  const village = begun.reloaded().pass(80);
  expect(village.residents).toEqual([]);
  expect([village.query("choices.list").total, village.query("troubles.list").total]).toEqual([0, 0]);
  expect(village.query("settlers.get").recruiting).toBeUndefined();
  expect(village.query("endings.get").kind_id).toBe("abandoned");
  const answers = [
    ...QUERIES.map((name) => village.query(name)),
    village.query("choices.list", { state: "made" }),
    village.query("troubles.list", { state: "ended" }),
  ];
  expect(JSON.stringify(answers).match(/.{0,60}(undefined|NaN|null|\{\w+\})/g)).toBeNull();
  expect(village.game.audit()).toEqual([]);
});

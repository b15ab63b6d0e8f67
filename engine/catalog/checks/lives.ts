// The references and the sense of content about people's inner lives.

import type { Catalog } from "../catalog.ts";
import type { Refer, Report } from "./report.ts";

export function checkLives(catalog: Catalog, refer: Refer, report: Report): void {
  for (const need of catalog.needs.all) refer(need, ["wears"], "feelings", need.wears);
  for (const trait of catalog.traits.all) {
    trait.learned?.from.forEach((id, position) => refer(trait, ["learned", "from", position], "memories", id));
    for (const id of Object.keys(trait.trades)) refer(trait, ["trades", id], "trades", id);
  }
  for (const memory of catalog.memories.all) {
    for (const field of ["tells", "for_kin", "for_friends", "in_fear", "in_pride"] as const)
      refer(memory, [field], "memories", memory[field]);
    for (const id of Object.keys(memory.stirs)) refer(memory, ["stirs", id], "feelings", id);
    for (const id of Object.keys(memory.repute)) refer(memory, ["repute", id], "reputations", id);
  }
  catalog.life_stages.all.forEach((stage, position, all) => {
    if (position > 0 && stage.from <= all[position - 1].from)
      report(stage, ["from"], "must be later than the stage before it.");
  });
  for (const ailment of catalog.ailments.all) {
    if (ailment.days.least > ailment.days.most) report(ailment, ["days", "most"], "must not be less than `least`.");
  }
}

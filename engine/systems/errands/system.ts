// What people have been told to do, and the parties that they are in. Expeditions carries it out.
import { depositing } from "../../kernel/goods/hooks.ts";
import type { System } from "../../kernel/system.ts";
import { countDeposit } from "./company.ts";
import { Errands } from "./errands.ts";
import { clearErrands } from "./giving.ts";
import { Parties } from "./parties.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const errandsSystem: System<"errands"> = {
  id: "errands",
  needs: NEEDS,
  tuning: TUNING,
  owners: { errands: () => new Errands(), parties: () => new Parties() },
  hooks: [depositing.handledBy(countDeposit)],
  chores: { contentChanged: { 6: clearErrands } },
};

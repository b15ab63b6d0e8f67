// What this system stands on, and what it adds to the engine's types.
import type { DepotId } from "../../core/ids.ts";
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Caravans } from "./caravans.ts";
import type { Contracts } from "./contracts.ts";
import type { EVENTS } from "./events.ts";
import type { Markets } from "./markets.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = [
  "highways",
  "errands",
  "housing",
  "work",
  "economy",
  "endowments",
  "construction",
  "families",
  "planning",
  "founding",
  "wilds",
  "expeditions",
  "towns",
  "stories",
  "availability",
  "wards",
] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly markets: Markets;
  readonly caravans: Caravans;
  readonly contracts: Contracts;
}

declare module "../../core/additions.ts" {
  interface Additions {
    trade: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
      signal: { type: "site_reached"; caravan: DepotId };
      errand: "drive";
      commitment: "caravan";
      depot: "cart" | "escrow";
      payment: "traded" | "toll";
    };
  }
}

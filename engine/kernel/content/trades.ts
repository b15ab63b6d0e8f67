// The trades that the rules themselves name.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Trade } from "./kinds.ts";

type NamedTrade = "hauling" | "building" | "herding" | "watching" | "hunting" | "healing";

/** Content that lacks one has that work done as hauling, or failing that as its first trade. */
export function tradeFor({ trades }: Catalog, work: NamedTrade): Trade {
  return trades.find(work) ?? trades.find("hauling") ?? trades.all[0];
}

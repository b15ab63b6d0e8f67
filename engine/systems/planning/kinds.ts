// The kinds of content that this system adds, by their names in a content file.
import type { Definition } from "../../catalog/catalog.ts";
import { domain, niche, rank } from "./schema.ts";

export const KINDS = { domains: domain, ranks: rank, niches: niche };

export type Domain = Definition<"domains">;

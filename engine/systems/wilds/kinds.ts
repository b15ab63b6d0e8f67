// The kinds of content that this system adds, by their names in a content file.
import type { Definition } from "../../catalog/catalog.ts";
import { beast, site } from "./schema.ts";

export const KINDS = { sites: site, beasts: beast };

export type SiteKind = Definition<"sites">;
export type Species = Definition<"beasts">;

// The kinds of content that this system adds, by their names in a content file.
import type { Definition } from "../../catalog/catalog.ts";
import { endowment } from "./schema.ts";

export const KINDS = { endowments: endowment };

export type Endowment = Definition<"endowments">;

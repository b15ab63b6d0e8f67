// Every sentence in the content must be a valid ICU message.
import { messageOf } from "../../core/refusal.ts";
import type { Catalog } from "../catalog.ts";
import type { JsonPath } from "../json-file.ts";
import { placeholdersIn } from "../mentions.ts";
import type { Report } from "./report.ts";
export function checkMessages(catalog: Catalog, report: Report): void {
  function parse(definition: object, field: JsonPath, message: string): void {
    try {
      placeholdersIn(message);
    } catch (error) {
      report(definition, field, `is not a valid ICU message (${messageOf(error)}). Check its braces.`);
    }
  }
  for (const text of catalog.texts.all) text.says.forEach((says, position) => parse(text, ["says", position], says));
  for (const { definition, field, says } of catalog.scripts.values())
    for (const message of says) parse(definition, field, message);
  for (const memory of catalog.memories.all) {
    for (const field of ["says", "own"] as const) parse(memory, [field], memory[field] ?? "");
  }
  for (const good of [...catalog.goods.all, ...catalog.groups.all, ...catalog.beasts.all])
    parse(good, ["counted"], good.counted);
  for (const motive of catalog.motives.all) {
    for (const field of ["action", "doing", "because", "knowing"] as const) parse(motive, [field], motive[field] ?? "");
  }
}

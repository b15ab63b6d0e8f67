// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import { CHANNELS } from "./schema.ts";

function checkServices(catalog: Catalog, { refer, report }: Checking): void {
  for (const service of catalog.services.all) {
    for (const channel of CHANNELS) referAll(refer, service, [channel], service[channel], { at: "buildings" });
    refer(service, ["gives", "ware"], "wares", service.gives?.ware);
    if (!service.gives && ["hunger", "hearth", "home"].includes(service.answers))
      report(service, ["answers"], "is a want of goods, so the service needs `gives`.");
  }
}

export const CONTENT: ContentRules = {
  optional: ["services"],
  checks: [checkServices],
};

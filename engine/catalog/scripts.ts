// The words that are written inside scripted content, as texts that events can name.
import type { IncidentKind } from "./catalog.ts";
import type { JsonPath } from "./json-file.ts";

export interface Script {
  readonly id: string;
  readonly says: string[];
  /** Where it was written. */
  readonly definition: object;
  readonly field: JsonPath;
}

export function scriptsOf(incidents: readonly IncidentKind[]): Script[] {
  return incidents.flatMap((definition) => {
    const script = (ending: string, says: string[], ...path: JsonPath): Script => ({
      id: `incident.${definition.id}${ending}`,
      says,
      definition,
      field: [...path, "says"],
    });
    return [
      script("", definition.says),
      script(".ignored", definition.ignored.says, "ignored"),
      ...definition.choices.flatMap((choice, position) =>
        (["success", "failure"] as const).flatMap((end) =>
          choice[end] ? script(`.${choice.id}.${end}`, choice[end].says, "choices", position, end) : [],
        ),
      ),
    ];
  });
}

// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { FieldValues } from "./field-values.ts";
import type { RulesSource } from "./port.ts";
import type { RuleStates } from "./rule-states.ts";
import type { Rulebook } from "./rulebook.ts";

export const NEEDS = ["difficulty", "stories", "choices", "troubles", "dilemmas", "activities"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly ruleStates: RuleStates;
  readonly fieldValues: FieldValues;
  readonly rulebook: Rulebook;
}

declare module "../../core/additions.ts" {
  interface Additions {
    rules: {
      world: World;
      needs: typeof NEEDS;
      event: `${string}/${string}`;
      /** In the order in which they run. */
      lookups: { readonly rules: readonly RulesSource[] };
    };
  }
}

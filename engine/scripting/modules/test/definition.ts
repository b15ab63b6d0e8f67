// How a function of steading.test is defined.
import { z } from "zod";
import type { Signature } from "../../reference/signature.ts";
import type { TestStage } from "./stage.ts";

export interface TestFunction extends Signature {
  run(stage: TestStage, given: Record<string, unknown>): unknown;
}

export function define<Parameters extends Record<string, z.ZodType>>(
  name: string,
  description: string,
  example: string,
  parameters: Parameters,
  run: (stage: TestStage, given: { [Name in keyof Parameters]: z.output<Parameters[Name]> }) => unknown,
  returns?: z.ZodType,
): TestFunction {
  const definition = {
    name: `test.${name}`,
    since: 1,
    effect: "commands" as const,
    description,
    example,
    parameters,
    returns,
    run,
  };
  return definition;
}

export const point = z
  .strictObject({ x: z.number(), y: z.number() })
  .optional()
  .describe("In pixels from a widget's top left corner. The middle of its `width` and `height` unless given.");

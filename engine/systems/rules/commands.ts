// Commands about the rules that a world runs.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { problemWith, settingValue } from "../../api/settings.ts";
import { impossible, outOfRange, unknown } from "../../kernel/vocabulary/rejections.ts";
import { isRunning, rulesIn, sourceOf } from "./calling.ts";
import { allOptions, optionNamed, setOption } from "./options.ts";
import type { World } from "./world.ts";

const setOptionCommand = defineCommand({
  name: "options.set",
  since: 1,
  description: "Changes an option of this world's rules.",
  example: `for _, option in ipairs(query.options.list({}).items) do\n  command.options.set({ id = option.id, value = option.default })\nend`,
  arguments: z.strictObject({ id: z.string().describe("`<package>/<id>`."), value: settingValue }),
  result: z.object({ value: settingValue }),
  rejections: ["not_found", "out_of_range"],
  prepare(world: World, { id, value }) {
    const option = optionNamed(world.catalog, id);
    if (!option)
      return unknown(world, "rejection.world_option.unknown", id, {
        ids: allOptions(world.catalog).map(({ name }) => name),
      });
    if (problemWith(option, value)) return outOfRange(world, "rejection.world_option.unfit", { name: id });
    return { result: { value }, apply: () => setOption(world, id, value) };
  },
});

export const resumeCommand = defineCommand({
  name: "rules.resume",
  since: 1,
  description: "Lets rules that were suspended run again, with their faults forgotten.",
  example: `for _, rules in ipairs(query.rules.list({}).items) do\n  command.rules.resume({ package = rules.id })\nend`,
  arguments: z.strictObject({ package: z.string() }),
  result: z.object({}),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { package: id }) {
    const source = sourceOf(world, id);
    if (!source) return unknown(world, "rejection.rules.unknown", id, { ids: rulesIn(world).map((each) => each.id) });
    if (isRunning(world, source)) return impossible(world, "rejection.rules.running", { name: id });
    const apply = () => {
      world.ruleStates.amend(id, { faults: 0, suspension: null });
      world.rulebook.dueAt = 0;
    };
    return { result: {}, apply };
  },
});

export const rulesCommands = [setOptionCommand, resumeCommand];

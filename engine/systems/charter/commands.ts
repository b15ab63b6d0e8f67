// Commands that take up a charter, and that meet its goals at once.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { impossible } from "../../kernel/vocabulary/rejections.ts";
import { judgeCharter, meet, pledgesOf, stageInHand } from "./course.ts";
import { drawUpCharter } from "./drawing.ts";
import type { World } from "./world.ts";

const takeUp = defineCommand({
  name: "charter.take_up",
  since: 1,
  description:
    "Draws up a charter from the land and from those who live there. From then on large works are left to the player, and need upkeep.",
  example: `local _, rejection = command.charter.take_up({})\nprint(rejection and rejection.message or "Signed")`,
  arguments: z.strictObject({}),
  result: z.object({}),
  rejections: ["impossible"],
  prepare(world: World) {
    if (world.charter.signed) return impossible(world, "charter.refusal.signed");
    if (world.catalog.charter_stages.count === 0) return impossible(world, "charter.refusal.none");
    const isEmpty = world.people.residentsOf(world.settlements.players().id).length === 0;
    return isEmpty ? impossible(world, "charter.refusal.nobody") : { result: {}, apply: () => drawUpCharter(world) };
  },
});

const finishStage = defineCommand({
  name: "dev.finish_charter_stage",
  since: 1,
  description: "Counts every goal of the charter's stage in hand as met, and gives its reward.",
  example: `command.charter.take_up({})\nprint(dev.finish_charter_stage({}).stage_id)`,
  arguments: z.strictObject({}),
  result: z.object({ stage_id: z.string() }),
  rejections: ["impossible"],
  prepare(world: World) {
    const stage = stageInHand(world);
    if (!stage) return impossible(world, "charter.refusal.no_stage");
    const apply = () => {
      const { id: settlement } = world.settlements.players();
      for (const pledged of pledgesOf(world))
        if (pledged.pledge.stage === stage.id && !pledged.pledge.met) meet(world, settlement, pledged);
      judgeCharter(world, settlement);
    };
    return { result: { stage_id: stage.id }, apply };
  },
});

export const charterCommands = [takeUp, finishStage];

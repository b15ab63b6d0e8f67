// steading.sound: short cues. The weather and people at work are heard without anyone asking.
import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import { remedyAmong } from "../../core/value-words.ts";
import { CUES, volumes } from "../../interface/sounds.ts";
import { defineFunction, withAppPermission } from "./definition.ts";

export const soundFunctions = [
  defineFunction({
    name: "sound.play",
    since: 1,
    effect: "acts",
    description:
      "Plays a built-in cue or one of the content's `sounds`, at the player's volume for alerts. The same cue asked for many times at once is heard once.",
    example: `sound.play("notice")\nsound.play({ cue = "good" })`,
    parameters: {
      cue: z.union([z.enum(CUES), z.string(), z.strictObject({ cue: z.union([z.enum(CUES), z.string()]) })]),
    },
    run({ environment }, { cue: given }) {
      const cue = typeof given === "string" ? given : given.cue;
      const known = [...CUES, ...environment.application.catalog.sounds.ids];
      if (!known.includes(cue)) throw new Refusal(`"cue" cannot be ${JSON.stringify(cue)}.${remedyAmong(cue, known)}`);
      environment.cues.add(cue);
    },
  }),
  defineFunction({
    name: "sound.volumes",
    since: 1,
    effect: "reads",
    description: "How loud the player wants each sort of sound, from 0 to 1.",
    example: `print(sound.volumes().weather)`,
    parameters: {},
    returns: volumes,
    run: ({ environment }) => environment.preferences.volumes,
  }),
  defineFunction({
    ...withAppPermission,
    name: "sound.set_volumes",
    effect: "commands",
    description: "Changes whichever are given, and remembers them.",
    example: `sound.set_volumes({ work = 0.2 })`,
    parameters: { changes: volumes.partial() },
    run: ({ environment }, { changes }) => environment.preferences.setVolumes(changes),
  }),
];

// The two endings of the player's settlement, and what is told of its founders at either.
import type { System } from "../../kernel/system.ts";
import { noteFounders, takeCensus } from "./decline.ts";
import { Fortunes } from "./fortunes.ts";
import { endingQueries } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

function* auditFortunes({ fortunes, people, agenda }: World): Iterable<string> {
  if (!fortunes.founding.people.every((person) => people.has(person))) yield "a founder is nobody";
  const { latest } = fortunes;
  if (latest && latest.well.at > agenda.tick) yield "the settlement's last good day is yet to come";
  if (latest && latest.highs.some(({ residents }) => residents > latest.peak.residents))
    yield "the settlement has lately had more people than at its height";
}

export const endingsSystem: System<"endings"> = {
  id: "endings",
  needs: NEEDS,
  tuning: TUNING,
  owners: { fortunes: () => new Fortunes() },
  chores: { founding: { 930: noteFounders }, joining: noteFounders, daily: { 330: takeCensus } },
  queries: endingQueries,
  audits: [auditFortunes],
};

// A check and its roll, in words.
import { inSentence, say, sentence } from "../../api/phrases.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import type { Check } from "./script-schema.ts";
import type { World } from "./world.ts";

export function checkInWords({ catalog }: World, { stat, trade, against }: Check): string {
  return sentence(catalog, "check.odds", {
    stat: say(catalog, `stat.${stat}`),
    skilled: String(trade !== undefined),
    trade: inSentence(catalog, catalog.trades.find(trade ?? "")?.name),
    against,
  });
}

export function rollInWords(
  { catalog }: World,
  { die, bonus }: { die: number; bonus: number },
  against: number,
): string {
  return sentence(catalog, "check.rolled", {
    die,
    bonus: String(bonus),
    signed: bonus.toLocaleString(languageOf(catalog).tag, { signDisplay: "always" }),
    against,
  });
}

// What a package's questions about the world cost it, within one call into Lua.
import { type Plain, valueAt } from "../../core/plain.ts";
import { charge } from "../vm/budget.ts";

/** Beyond the tables of its answer, which are counted as they are made. */
const STEPS_A_QUESTION = 600;
/** A page is cut from a list that was filtered, and perhaps sorted, whole. */
const STEPS_AN_ITEM = { listed: 4, sorted: 40 };
/** Paging that has missed the end of its list is how a loop of slow queries most often comes about. */
const STEPS_FAR_PAST_THE_END = 100_000;
const FAR_PAST_THE_END = 1000;
const MOST_REMEMBERED = 64;

/** Undefined for a list that the engine makes afresh for each page, as it does all but this one. */
function keptOrderOf(key: string, given: Plain): string | undefined {
  if (!key.startsWith("people.list")) return undefined;
  return JSON.stringify(["settlement", "search", "sort", "descending"].map((field) => valueAt(given, [field])));
}

function stepsFor(given: Plain, answer: Plain, isInOrder: boolean): number {
  const total = valueAt(answer, ["total"]);
  if (typeof total !== "number" || !Array.isArray(valueAt(answer, ["items"]))) return STEPS_A_QUESTION;
  if (Number(valueAt(given, ["offset"])) > total + FAR_PAST_THE_END) return STEPS_FAR_PAST_THE_END;
  if (isInOrder) return STEPS_A_QUESTION;
  return STEPS_A_QUESTION + total * STEPS_AN_ITEM[valueAt(given, ["sort"]) === undefined ? "listed" : "sorted"];
}

/** A loop that asks the same again costs the engine next to nothing, so it runs out of steps as soon as any other. */
export class Questions {
  private readonly answers = new Map<string, Plain>();
  private moment = "";
  /** The last that this call has paid for. */
  private order: string | undefined;

  forget(): void {
    this.answers.clear();
    this.order = undefined;
  }

  /** `moment` differs after every command. */
  answer(key: string, given: Plain, moment: string, ask: () => Plain): Plain {
    if (moment !== this.moment) this.forget();
    if (this.answers.size >= MOST_REMEMBERED) this.answers.clear();
    this.moment = moment;
    if (this.answers.has(key)) return this.answers.get(key);
    const answer = ask();
    const order = keptOrderOf(key, given);
    charge(stepsFor(given, answer, order !== undefined && order === this.order));
    this.order = order ?? this.order;
    this.answers.set(key, answer);
    return answer;
  }
}

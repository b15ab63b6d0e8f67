// The engine's own words as the page has them. They are kept in the browser, for a start at which the worker never answers.
import { type EngineKey, engineSays, type EngineWords, retold } from "../../core/engine-words.ts";
import { isRecord, mapValues } from "../../core/plain.ts";

const STORED_AS = "steading.words";

let words: EngineWords = {};

export function pageSays(key: EngineKey, values = {}): string {
  return engineSays(key, values, words);
}

export function retoldOnPage(text: string): string {
  return retold(text, words);
}

export function keepPageWords(latest: EngineWords): void {
  words = latest;
  try {
    if (Object.keys(words).length > 0) localStorage.setItem(STORED_AS, JSON.stringify(words));
    else localStorage.removeItem(STORED_AS);
  } catch {
    // Where nothing may be stored, the next start is in English until the worker answers.
  }
}

export function recallPageWords(): void {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(STORED_AS) ?? "{}");
    words = isRecord(stored) ? mapValues(stored, String) : {};
  } catch {
    words = {};
  }
}

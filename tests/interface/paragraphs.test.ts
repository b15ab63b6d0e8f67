import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isRightToLeftLanguage } from "../../engine/interface/direction.ts";
import { breakLines, type Stretch } from "../../engine/interface/paragraph.ts";

const [SARAH, COHEN, DAVID, HELLO] = ["שרה", "כהן", "דוד", "مرحبا"];
const widthOf = (text: string) => [...text].length;

function linesOf(parts: (string | Stretch)[], setting = {}) {
  const stretches = parts.map((part) => (typeof part === "string" ? { text: part } : part));
  return breakLines(stretches, { widthOf, room: 100, isRightToLeft: false, ...setting });
}

/** Each line's words, from left to right. */
function seen(parts: (string | Stretch)[], setting = {}) {
  return linesOf(parts, setting).map((line) => line.map(({ text }) => text));
}

describe("a paragraph", () => {
  it("shows a right-to-left name from the right, and leaves its English sentence as it is", () => {
    expect(seen([`${SARAH} ${COHEN} ate.`])).toEqual([[COHEN, SARAH, "ate."]]);
    expect(seen([`Ask ${SARAH} ${COHEN}.`])).toEqual([["Ask", COHEN, SARAH, "."]]);
  });

  it("keeps linked names in the order of the sentence, and apart from a number after them", () => {
    const parts = ["Here: ", { text: `${SARAH} ${COHEN}`, id: 1 }, ", ", { text: DAVID, id: 2 }, " 12 logs"];
    const [line] = linesOf(parts);
    expect(line.map(({ text }) => text)).toEqual(["Here:", COHEN, SARAH, ",", DAVID, "1", "2", "logs"]);
    expect(line.map(({ left }) => left)).toEqual([0, 6, 10, 13, 15, 19, 20, 22]);
    expect(line.map(({ stretch }) => stretch.id ?? 0)).toEqual([0, 1, 1, 0, 2, 0, 0, 0]);
  });

  it("runs from the right when all its letters do, with numbers still from the left", () => {
    expect(seen([`${HELLO} 120 🍎 ${DAVID}!`])).toEqual([[`${DAVID}!`, "🍎", "1", "2", "0", HELLO]]);
  });

  it("runs from the right in a right-to-left language, round a Latin name", () => {
    expect(["he", "fa-IR", "en", "not a tag"].map(isRightToLeftLanguage)).toEqual([true, true, false, false]);
    expect(seen([`Ann Lee ${HELLO}`], { isRightToLeft: true })).toEqual([[HELLO, "Ann", "Lee"]]);
    expect(seen(["Not translated."], { isRightToLeft: true })).toEqual([["Not", "translated."]]);
  });

  it("wraps in the order of reading, and is cut short at the end of that", () => {
    const text = `${SARAH} ${COHEN} ${DAVID}`;
    expect(seen([text], { room: 8 })).toEqual([[COHEN, SARAH], [DAVID]]);
    expect(linesOf([text], { room: 8 })[1][0].left).toBe(4);
    expect(seen([text], { room: 8, mostLines: 1 })).toEqual([["…", COHEN, SARAH]]);
  });

  it("lets no mark in a name turn the rest of the line round", () => {
    expect(seen([{ text: "\u202eEve", id: 1 }, " took two"])).toEqual([["Eve", "took", "two"]]);
  });

  it("never splits an emoji, or a letter from its accents", () => {
    expect(seen(["1️⃣"])).toEqual([["1️⃣"]]);
    expect(seen(["👩‍🌾🇻🇳"], { room: 3 })).toEqual([["👩‍🌾"], ["🇻🇳"]]);
    expect(seen(["Nguyễn".normalize("NFD")])).toEqual([["Nguyễn"]]);
  });

  it("loses no letter and overlaps no words, whatever is mixed", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab אבم12,(🍎\n"), maxLength: 20 });
    const stretches = fc.array(fc.record({ text, id: fc.constantFrom(undefined, 1) }), { maxLength: 4 });
    const lettersOf = (parts: readonly { text: string }[]) =>
      parts.flatMap((part) => part.text.match(/\S/gu) ?? []).sort();
    const isSound = (parts: Stretch[], room: number) => {
      const lines = linesOf(parts, { room });
      expect(lettersOf(lines.flat())).toEqual(lettersOf(parts));
      for (const line of lines)
        line
          .slice(1)
          .forEach(({ left }, index) => expect(left).toBeGreaterThanOrEqual(line[index].left + line[index].width));
    };
    fc.assert(fc.property(stretches, fc.integer({ min: 2, max: 30 }), isSound), { seed: 1 });
  });
});

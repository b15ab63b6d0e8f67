// What a package is told about its ICU messages.
import fc from "fast-check";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, it } from "vitest";
import { swallowedIn } from "../../engine/catalog/message-faults.ts";
import { Language } from "../../engine/catalog/translation/language.ts";
import { ENGLISH } from "../../engine/catalog/translation/speaking.ts";
import { noTranslation } from "../../engine/catalog/translation/translation.ts";
import { packageFolders, readPackage } from "../../engine/node/launch.ts";
import { Locale } from "../../engine/scripting/packages/locale.ts";
import { openOrRefuse } from "../../engine/scripting/packages/package.ts";
import { placeholderWarnings } from "../../tools/cli/addon/locale-warnings.ts";
import { filesUnder, scratchFolder, steading } from "../support/command-line.ts";
import { packageOf } from "../support/player.ts";
import { catalog, catalogWithPack } from "../support/village.ts";

function sourceSaying(byLanguage: Record<string, string>) {
  const files = Object.entries(byLanguage).map(([tag, gift]) => [`locale/${tag}.json`, JSON.stringify({ gift })]);
  return packageOf("mine", "", {}, Object.fromEntries(files));
}

const saying = (byLanguage: Record<string, string>) => openOrRefuse(sourceSaying(byLanguage));

describe("an apostrophe", () => {
  it("that swallows a placeholder is warned of by addon check, once", () => {
    const source = sourceSaying({ en: "Some {what}", fr: "De l'{what} d'ici" });
    expect(steading(scratchFolder(filesUnder("mine", source)), "addon", "check", "mine")).toMatchObject({
      status: 0,
      stderr:
        "Warning: mine/locale/fr.json:1: gift has an apostrophe that swallows {what}, which will show unfilled. " +
        "Write ’ in its place, or two apostrophes ('').\n",
    });
  });

  it.each([
    ["Delete '{name}'?", ["name"]],
    ["L'{a} et {b}", ["a", "b"]],
    ["{n, plural, one {l'{a} d'ici} other {plus d'# jours d'ici}}", ["a", "#"]],
    ["{a}'s hat isn't {b}'s", []],
    ["L''{a} et l’{b}", []],
    ["Type '{'name'}' or '{}'", []],
    ["{n, plural, other {'#'#}} and '#{a}", []],
  ])("in %s swallows %j", (message, names) => expect(swallowedIn(message)).toEqual(names));

  it("is said to swallow a placeholder just when that shows unfilled", () => {
    const pieces = fc.array(fc.constantFrom("'", "'", "''", "{a}", "{b}", " ", "é", "😀", "<", ">", "#"));
    const property = fc.property(pieces, (parts) => {
      const message = parts.join("");
      const shown = new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).format({ a: "", b: "" });
      expect(swallowedIn(message).sort()).toEqual(["a", "b"].filter((name) => shown.includes(`{${name}}`)));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("is warned of in content too", () => {
    const patches = { texts: [{ id: "talk", says: ["L'{a} parle."] }], goods: [{ id: "wood", counted: "'{count}'" }] };
    expect(catalogWithPack({ patches }).doubts()).toEqual([
      expect.stringMatching(/more.json:\d+: patches.texts\[0\].says\[0\] has an apostrophe that swallows \{a\}/),
      expect.stringContaining("patches.goods[0].counted has an apostrophe that swallows {count}"),
    ]);
  });
});

describe("a translation", () => {
  it.each([
    ["{count} {wat}", ['has {wat}, which the English lacks. Did you mean "what"?']],
    ["{count} Dinge", ["lacks {what}, which the English has. Put it in."]],
    ["{what}: {count, plural, one {eins} other {#}}", []],
  ])("that reads %s is compared with the English", (de, doubts) => {
    expect(placeholderWarnings(saying({ en: "{count} of {what}", de }))).toEqual(
      doubts.map((doubt) => `mine/locale/de.json:1: gift ${doubt}`),
    );
  });
});

describe("a message", () => {
  it.each([
    ["{a and", "a placeholder's name is not one word"],
    ["{a", "a placeholder is not closed"],
    ["{}", "a placeholder has no name"],
    ["{n, plurl, other {#}}", "Use number, date, time, plural"],
    ["{n, plural, one {#}}", "End it with other {...}."],
    ["{n, plural, other {l'{a}}}", "an apostrophe hides the braces after it, at character 21"],
  ])("that reads %s is refused in the same words in a locale and in content", (message, words) => {
    expect(() => new Locale(saying({ en: message }), ENGLISH)).toThrow(words);
    expect(() => catalogWithPack({ texts: [{ id: "odd", says: [message] }] })).toThrow(words);
  });

  it("names the values that it was not given, and the file that asks for them", () => {
    const locale = new Locale(
      saying({ en: "{what}", de: "{count} {what} {where}" }),
      new Language(noTranslation("de")),
    );
    expect(() => locale.translate("gift", { what: "Gerste" })).toThrow(
      '"gift" in locale/de.json needs a value for {count} and {where}. Pass { count = ..., where = ... } after the key.',
    );
  });
});

it("the game's own locales and content raise no warning", () => {
  const packages = packageFolders({ isDevelopment: true }).map((folder) => openOrRefuse(readPackage(folder)));
  expect(packages.length).toBeGreaterThan(20);
  expect([...packages.flatMap(placeholderWarnings), ...catalog.doubts()]).toEqual([]);
});

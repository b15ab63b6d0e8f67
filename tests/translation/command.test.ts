// steading translate, and --language.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, it } from "vitest";
import { filesUnder, scratchFolder, steading } from "../support/command-line.ts";
import { packageOf } from "../support/player.ts";
import { translationOf } from "../support/translations.ts";

it("extract keeps what is translated and its comments, and check says what is out of date until it is revised", () => {
  const locale = (words: object) => JSON.stringify({ bye: "Bye", ...words });
  const mine = packageOf(
    "mine",
    "",
    {},
    { "locale/en.json": locale({ hello: "Hello {name}", gone: "Gone", later: "Later" }) },
  );
  const folder = scratchFolder({
    ...filesUnder("mine", mine),
    "mine/translations/pt_BR/mine.json":
      '\ufeff{\r\n// Informal\r\n"hello": "Oi {name}", "gone": "Foi", "bye": "",\r\n}',
  });
  const path = join(folder, "mine/translations/pt_BR/mine.json");
  const extract = () => steading(folder, "translate", "extract", "mine", "--own", "--language", "pt-br");
  const check = () => steading(folder, "translate", "check", "mine", "--own");
  expect(extract().status).toBe(0);
  expect(parse(readFileSync(path, "utf8"))).toEqual({ bye: "Bye", hello: "Oi {name}", gone: "Foi", later: "Later" });

  writeFileSync(join(folder, "mine/locale/en.json"), locale({ hello: "Good day, {name}", later: "Soon" }));
  extract();
  expect(readFileSync(path, "utf8")).toBe(
    '{\n  "bye": "Bye",\n  // Informal\n  "hello": "Oi {name}",\n  "later": "Soon",\n  "gone": "Foi"\n}\n',
  );
  const file = "mine/translations/pt_BR/mine.json";
  expect(check()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(
      `${file}: bye is missing.\n${file}:4: hello is out of date. The English is "Good day, {name}".\n` +
        `${file}: later is missing.\n${file}:6: gone is out of date: nothing has that key.`,
    ),
  });

  writeFileSync(path, '{ "bye": "Tchau", "hello": "Bom dia, {nome}", "later": "Logo" }');
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("0 out of date, 1 unusable"),
    stderr: `${file}:1: hello has {nome}, which the English lacks. Did you mean "name"? Until then it is not used.\n`,
  });

  writeFileSync(path, '{ "bye": "Tchau" "hello"');
  expect(extract()).toMatchObject({ status: 1, stderr: expect.stringContaining(`${file}:1: this is not valid JSON`) });
  expect(readFileSync(path, "utf8")).toBe('{ "bye": "Tchau" "hello"');
});

it("extract makes a package with no Lua, with every word of the game", () => {
  const folder = scratchFolder();
  expect(steading(folder, "translate", "extract", "russian", "--language", "ru").status).toBe(0);
  const read = (path: string) => JSON.parse(readFileSync(join(folder, "russian", path), "utf8"));
  expect(read("addon.json")).toMatchObject({ id: "russian", name: "Русский" });
  expect(read("translations/ru/content.json")).toMatchObject({
    "goods.wood.name": "Wood",
    "texts.clock.says": [expect.any(String)],
    "lands.forest.names.Wood": "{stem} Wood",
    "engine.stop.title": "Steading has stopped",
    "packages.standard.hud.name": expect.any(String),
  });
  expect(existsSync(join(folder, "russian/translations/ru/standard.hud.json"))).toBe(true);
});

it("--language chooses the words of a command, and refuses what is no language", () => {
  const folder = scratchFolder(filesUnder("ru", translationOf("ru", { content: { "seasons.spring.name": "Весна" } })));
  const query = (tag: string) =>
    steading(folder, "query", "clock.now", "--towns", "0", "--addon", "ru", "--language", tag);
  expect(query("ru").json().season).toBe("Весна");
  expect(query("Russian")).toMatchObject({ status: 2, stderr: expect.stringContaining("such as ru or pt-BR") });
});

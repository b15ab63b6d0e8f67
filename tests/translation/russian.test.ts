// A language with more plural forms, cases and genders than English has, and what becomes of a faulty translation.
import { describe, expect, it } from "vitest";
import { listed, say, textOf } from "../../engine/api/phrases.ts";
import { encodeSave } from "../../engine/game/saves/save-file.ts";
import { fingerprintOf } from "../../engine/game/snapshot.ts";
import { amountOf, fullName, mention, roleOf, titleOf, wareName } from "../../engine/kernel/vocabulary/names.ts";
import { STAND_IN_TAG } from "../../tools/cli/translate/stand-in.ts";
import { manager, packageOf, Player, showing } from "../support/player.ts";
import { speakAs, standInFor, translationOf } from "../support/translations.ts";
import { catalog, catalogWithPack, Village } from "../support/village.ts";

const LOGS = "{count, plural, one {# бревно} few {# бревна} many {# брёвен} other {# бревна}}";

async function inRussian(content: object, ...others) {
  const player = await Player.open([translationOf("ru", { content }), ...others]);
  speakAs(player, "ru");
  return player;
}

const said = ({ world }: Village, id: string, values = {}, variant = 0) =>
  textOf(say(world.catalog, id, values, variant));

const logs = ({ world }: Village, counts: number[]) =>
  counts.map((count) => amountOf(world.catalog.wares.get("wood"), count));

function couple(village: Village) {
  return [true, false].map((isWoman) =>
    village.residents.find(
      (id) => village.world.people.isWoman(id) === isWoman && village.world.people.stage(id).standing === "adult",
    ),
  );
}

describe("Russian", () => {
  it("has its plurals, and what is not translated keeps the English ones", async () => {
    const { village } = await inRussian({ "goods.wood.counted": LOGS });
    expect(logs(village, [1, 2, 5, 11, 21, 1234])).toEqual([
      "1 бревно",
      "2 бревна",
      "5 брёвен",
      "11 брёвен",
      "21 бревно",
      "1\u00a0234 бревна",
    ]);
    expect(said(village, "coins", { count: 21 })).toBe("21 coins");
  });

  it("gives its plurals to a pack that is written in it", async () => {
    const patch = JSON.stringify({ patches: { goods: [{ id: "wood", counted: LOGS }] } });
    const { village } = await inRussian({}, packageOf("pack", undefined, {}, { "content/a.json": patch }));
    expect(logs(village, [2, 5, 21])).toEqual(["2 бревна", "5 брёвен", "21 бревно"]);
  });

  it("has its lists, numbers and dates", async () => {
    const { village } = await inRussian({
      "texts.clock.says": "{day} {season_genitive}, год {year}, {time}",
      "seasons.spring.name": "{case, select, genitive {весны} other {Весна}}",
    });
    expect(
      textOf(
        listed(
          village.world.catalog,
          ["а", "б", "в"].map((text) => ({ text })),
        ),
      ),
    ).toBe("а, б и в");
    expect(village.query("clock.now")).toMatchObject({
      season: "Весна",
      text: expect.stringMatching(/^1 весны, год 1/i),
    });
    expect(said(village, "clock", { day: 1.5, season: "", year: 2037, time: "" })).toBe("1,5 , год 2037, ");
  });

  it("agrees with a person's gender, in verbs, surnames and professions", async () => {
    const player = await Player.open([]);
    const [family] = catalog.names.all[0].families;
    player.edit(
      translationOf("ru", {
        content: {
          "texts.why.dead.says": "{a} {a_gender, select, woman {умерла} man {умер} other {?}}.",
          [`names.${player.village.home.names}.families.${family}`]:
            "{gender, select, woman {Болотова} other {Болотов}}",
          ...Object.fromEntries(
            catalog.professions.ids.map((id) => [
              `professions.${id}.name`,
              "{gender, select, woman {Крестьянка} other {Крестьянин}}",
            ]),
          ),
        },
      }),
    );
    speakAs(player, "ru");
    const { village } = player;
    const people = couple(village);
    for (const person of people) village.command("people.rename", { person, given_name: "Саша", family_name: family });
    const mentions = people.map((id) => mention(village.world, id));
    expect(mentions.map((a) => said(village, "why.dead", { a }))).toEqual(["Саша умерла.", "Саша умер."]);
    expect(people.map((id) => fullName(village.world, id))).toEqual(["Саша Болотова", "Саша Болотов"]);
    expect(people.map((id) => roleOf(village.world, id))).toEqual(["Крестьянка", "Крестьянин"]);
  });

  it("declines nouns, amounts and the phrases that are made of them, and keeps the link", async () => {
    const { village } = await inRussian({
      "goods.wood.name": "{case, select, genitive {Древесины} other {Древесина}}",
      "goods.wood.counted": "{case, select, instrumental {{count} брёвнами} other {{count} брёвен}}",
      "buildings.smithy.name": "{case, select, gender {feminine} locative {кузнице} other {Кузница}}",
      "texts.name.place.says": "{name}",
      "texts.name.site.says":
        "{name_gender, select, feminine {{case, select, locative {новой} other {новая}}} other {новый}} {name_case}",
      "texts.transfer.built.says": "С {goods_instrumental} в {from_locative}",
    });
    const { world } = village;
    const site = village.place("smithy");
    const parts = say(world.catalog, "transfer.built", { goods: logs(village, [5])[0], from: mention(world, site) });
    expect(textOf(parts)).toBe("С 5 брёвнами в новой кузнице");
    expect(parts.at(-1).id).toBe(site);
    expect(titleOf(world, site)).toBe("Новая кузница");
    // It has no such case, and stays as it is.
    expect(said(village, "transfer.built", { goods: wareName(world, "wood"), from: "" })).toBe("С древесина в ");
  });

  it("may say a thing in more ways than the English, down to one choice of one incident", async () => {
    const incident = catalog.incidents.all.find(({ choices }) => choices.length > 0);
    const choice = `${incident.id}.choices.${incident.choices[0].id}`;
    const { village } = await inRussian({
      "texts.doing.dead.says": ["раз", "два", "три"],
      [`incidents.${choice}.label`]: "Прогнать",
      [`incidents.${choice}.success.says`]: ["Вышло."],
    });
    expect([0, 1, 2, 3].map((turn) => said(village, "doing.dead", {}, turn))).toEqual(["раз", "два", "три", "раз"]);
    expect(village.world.catalog.incidents.get(incident.id).choices[0].label).toBe("Прогнать");
    expect(said(village, `incident.${incident.id}.${incident.choices[0].id}.success`)).toBe("Вышло.");
  });
});

it("a pack that gives a script other placeholders is not taken for the same content", () => {
  const [{ id }] = catalog.incidents.all;
  const saying = (says: string) => fingerprintOf(catalogWithPack({ patches: { incidents: [{ id, says: [says] }] } }));
  expect(saying("{a} ran.")).toBe(saying("Off went {a}."));
  expect(saying("{a} ran.")).not.toBe(saying("{a} ran to {place}."));
});

it("German keeps the capital of a noun", async () => {
  const player = await Player.open([translationOf("de", { content: { "goods.wood.name": "Holz" } })]);
  speakAs(player, "de-AT");
  expect(wareName(player.village.world, "wood")).toBe("Holz");
});

describe("a faulty translation", () => {
  it.each(["{cuont} брёвен", "{count брёвен", "l'{count} брёвен", "{count, number, ::currency} брёвен", 5, ""])(
    "such as %j falls back to English for that message alone",
    async (counted) => {
      const { village } = await inRussian({ "goods.wood.counted": counted, "goods.wood.name": "Дрова" });
      expect([...logs(village, [21]), wareName(village.world, "wood")]).toEqual(["21 logs", "дрова"]);
    },
  );

  it("that is saved half edited is reported, and its words stay until it is mended", async () => {
    const player = await inRussian({ "goods.wood.name": "Дрова" });
    player.edit(translationOf("ru", { content: '{\n"goods.wood.name": "Лес' }));
    expect(player.problems).toMatchObject([{ text: expect.stringContaining("translations/ru/content.json:2") }]);
    expect(wareName(player.village.world, "wood")).toBe("дрова");
    player.edit(translationOf("ru", { content: { "goods.wood.name": "Лес" } }));
    expect(player.problems).toEqual([]);
    expect(wareName(player.village.world, "wood")).toBe("лес");
  });
});

describe("the running game", () => {
  const view =
    'return ui.text(addon.t("we_have", { goods = query.catalog.get({ kind = "goods", id = "wood" }).name }) .. addon.t("end"))';
  const panel = packageOf("panel", showing(view), {}, { "locale/en.json": '{ "we_have": "No {goods}", "end": "!" }' });
  const words = (we_have: string) =>
    translationOf("ru", {
      panel: { we_have },
      content: {
        "goods.wood.name": "{case, select, genitive {Дров} other {Дрова}}",
        "packages.panel.name": "Панель",
        "engine.save.called": "Сохранение «{name}»",
        "engine.save.missing": "Нет сохранения «{name}».",
      },
    });

  it("changes its words with the setting and with the file, and not its hash", async () => {
    const player = await Player.open([panel, manager, words("Нет {goods_genitive}")]);
    const [game, hash] = [player.village.game, player.village.game.hash()];
    await player.manage('app.set_display({ language = "ru" })');
    expect(player.text("panel/main")).toBe("Нет Дров!");
    expect(player.statusOf("panel").name).toBe("Панель");
    player.edit(words("{goods}? Нет"));
    expect(player.text("panel/main")).toBe("Дрова? Нет!");
    player.edit(words("Нет {good}"));
    expect(player.text("panel/main")).toBe("No Дрова!");
    await player.manage('app.set_display({ language = "en" })');
    expect(player.text("panel/main")).toBe("No Wood!");
    expect([player.village.game, game.hash()]).toEqual([game, hash]);
  });

  it("gives the words of a package's rules in the player's language", async () => {
    const rules = `require("steading.world").option({ id = "odds", title = "odds", type = "boolean", default = true })`;
    const luck = packageOf(
      "luck",
      undefined,
      { rules: "rules.lua" },
      { "rules.lua": rules, "locale/en.json": '{ "odds": "Odds" }' },
    );
    const player = await Player.open([luck, translationOf("ru", { luck: { odds: "Шансы" } })]);
    speakAs(player, "ru");
    expect(player.village.query("options.list").items).toMatchObject([{ title: "Шансы" }]);
  });

  it("tells of a save that cannot be opened in the player's language", async () => {
    const player = await Player.open([manager, words("")]);
    speakAs(player, "ru");
    await player.manage('app.load({ name = "Дом", on_done = function(problem) print(problem) end })');
    expect(player.log).toEqual(["[manager] Нет сохранения «Дом»."]);
  });

  it("lists what a save would lose in the player's language", async () => {
    const pack = packageOf(
      "pack",
      undefined,
      {},
      {
        "content/a.json": JSON.stringify({
          traits: [{ id: "clean", name: "Clean", description: "" }],
        }),
      },
    );
    const owner = await Player.open([pack]);
    owner.village.command("dev.add_person", { traits: ["clean"] });
    const bytes = await encodeSave(owner.client.application.capture());
    const player = await inRussian({
      "traits.clean.name": "Чистюля",
      "texts.loss.traits.says": "черту «{title}» у {count} чел.",
    });
    await expect(player.client.application.loadBytes(bytes, "Дом")).rejects.toMatchObject({
      losses: ["черту «Чистюля» у 1 чел."],
    });
  });

  it("gives rules the names that the world has stored, however they are spelled", async () => {
    const rules = `local world, query = require("steading.world"), require("steading.query")
      world.query({ id = "names", description = "", run = function()
        local first = query.people.list({ sort = "name" }).items[1]
        return { first.name, query.settlements.list({}).items[1].name, query.catalog.list({ kind = "reputations" }).items[1].good or "none" }
      end })`;
    const asker = packageOf(
      "asker",
      showing('return ui.text(table.concat(query.of("asker").names({}), " "))'),
      { rules: "rules.lua" },
      { "rules.lua": rules },
    );
    const player = await Player.open([asker, standInFor([])]);
    const english = player.text();
    speakAs(player, STAND_IN_TAG);
    expect(player.text()).toBe(english);
    expect(english).toContain(player.village.home.name);
    expect(player.village.query("settlements.list").items[0].name).not.toBe(player.village.home.name);
  });
});

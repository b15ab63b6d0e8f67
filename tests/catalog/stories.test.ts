import { describe, expect, it } from "vitest";
import { catalogWithPack } from "../support/village.ts";

const end = { id: "end", says: ["Goodbye."], ends: true };
const done = { id: "done", says: "Done.", ends: "done" };
const talk = (...nodes: object[]) => ({ dialogues: [{ id: "chat", nodes }] });
const quest = (...steps: object[]) => ({
  quests: [{ id: "task", name: "Task", icon: "coin", kind: "story", summary: "Do it.", steps }],
});
const step = (id: string, next: string, when = {}, more = {}) => ({
  id,
  says: "So.",
  goal: "Go.",
  ways: [{ when, next }],
  ...more,
});

describe("the content check", () => {
  const waitsForFlag = quest(step("one", "done", { flags: { wished: true } }), done);

  it("knows a flag that an activity sets", () => {
    const motives = [{ id: "activity.wish", action: "Wish", doing: "wishing", because: "it may work" }];
    const wish = { id: "wish", motive: "activity.wish", at: "here", minutes: 5, effects: [{ set_flag: "wished" }] };
    expect(catalogWithPack({ ...waitsForFlag, motives, activities: [wish] }).quests.ids).toContain("task");
  });

  it("knows a flag that is listed for rules to set, and says to list one", () => {
    expect(() => catalogWithPack(waitsForFlag)).toThrow('list it under "flags" if rules set it');
    expect(catalogWithPack({ ...waitsForFlag, flags: [{ id: "wished", set_by: "luck" }] }).quests.ids).toContain(
      "task",
    );
  });

  it.each([
    ["an unreachable node", talk(end, { ...end, id: "orphan" }), 'node "orphan" of "chat"', "cannot be reached"],
    ["a dead end", talk({ id: "mute", says: ["Well."] }), 'node "mute"', "is a dead end"],
    [
      "options that can all be closed",
      talk({ id: "hub", options: [{ id: "a", says: "A", once: true, next: "end" }] }, end),
      'node "hub"',
      "is a dead end whenever",
    ],
    ["a node that is not there", talk({ id: "hub", next: "ned" }, end), 'node "hub"', 'Did you mean "end"?'],
    [
      "a loop with no option",
      talk({ id: "spin", branches: [{ when: { day: 2 }, next: "end" }], next: "spin" }, end),
      'node "spin"',
      "leads back to itself",
    ],
    [
      "an unknown placeholder",
      talk({ ...end, says: ["{a, select, other {{reve}}}"] }),
      'node "end"',
      '{reve}, which nothing fills here. Did you mean "reeve"?',
    ],
    ["a quest's slot outside a quest", talk({ ...end, says: ["{giver}"] }), 'node "end"', "{giver}"],
    [
      "a cycle of steps",
      quest(step("one", "two"), step("two", "one", {}, { if_gone: "done" }), done),
      'step "one" of "task"',
      "is in a cycle",
    ],
    [
      "a quest that cannot end",
      quest(step("one", "two"), { id: "two", says: "So.", goal: "Go." }),
      'step "one"',
      "can never come to an end",
    ],
    [
      "an unknown flag",
      quest(step("one", "done", { flags: { never_set: true } }), done),
      'step "one"',
      "which no effect sets",
    ],
    [
      "an unknown role",
      quest(step("one", "done", { near: { who: "pellow.magistrate" } }), done),
      'step "one"',
      "no character or role",
    ],
    ["an unknown anchor", quest(step("one", "done", { at: "pellow.old_workings" }), done), 'step "one"', "no anchor"],
    [
      "an unknown node to reach",
      quest(step("one", "done", { reached: ["summons/favored"] }), done),
      'step "one"',
      'Did you mean "summons/favoured"?',
    ],
  ])("names the file and the node for %s", (_, content, where, problem) => {
    const escaped = (text: string) => text.replace(/[?{}]/g, "\\$&");
    expect(() => catalogWithPack(content)).toThrow(new RegExp(`extra/more.json:\\d+: .*${where}.*${escaped(problem)}`));
  });
});

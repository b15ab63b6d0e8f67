local command = require("steading.command")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local WINDOW = "dev.stories/window"

local function shows(words) return test.text(WINDOW):find(words, 1, true) ~= nil end

it("starts a quest, puts a villager at its lead, follows the conversation, and sets and clears a flag", function()
  test.start({ seed = 1, towns = 1 })
  test.press("f7")
  test.type("Story", "Quest: A Summons (summons)")
  test.click("Quest", WINDOW)
  test.click("Start the quest")
  test.click("Follow", WINDOW)

  local quest = query.quests.list({ active = true }).items[1]
  local lead, villager = quest.leads[1], query.people.list({ sort = "age", descending = true }).items[1]
  test.type("Villager", villager.name)
  test.click("Place beside: " .. lead.text)
  local placed = assert(query.people.get({ id = villager.id }))
  assert(math.abs(placed.x - lead.x) + math.abs(placed.y - lead.y) < 10)

  test.click("Node", WINDOW)
  assert(shows("Waiting on reached = { summons/favoured }"))
  test.click("deadline → ignored")
  assert(shows("ends as failed") and shows("town_pays = -12"))

  assert(command.dialogue.begin({ person = villager.id, with = lead.target }))
  for _ = 1, 24 do
    if query.dialogue.current({}) then break end
    test.advance({ hours = 0.5 })
  end
  test.wait(1)
  assert(shows("The court likes to know") and not shows("Laying the graph out"))
  assert(command.dialogue.choose({ option = "brief" }))
  command.dialogue.leave({})
  assert(shows("Current, ends as done"))

  test.click("Flags", WINDOW)
  test.type("Name of a flag", "met_the_reeve")
  test.click("Set", WINDOW)
  assert(table.concat(dev.flags({}), " "):find("met_the_reeve"))
  test.click("Clear met_the_reeve")
  assert(not shows("met_the_reeve"))
end)

it("lays out loops and long edges with no box or label on top of another", function()
  local function node(id, ...)
    local edges = {}
    for position, to in ipairs({ ... }) do
      edges[position] = { to = to, label = "to " .. to }
    end
    return { id = id, edges = edges }
  end
  local function pause() end
  local nodes =
    { node("hub", "ask", "bye", "hub"), node("ask", "more", "hub"), node("more", "hub", "bye"), node("bye") }
  local rows, boxes = require("layout.rows")(nodes, pause)
  rows = require("layout.untangle")(rows, pause)
  require("layout.spread")(rows, 100, pause)
  assert(boxes.hub.row < boxes.ask.row and boxes.ask.row < boxes.more.row and boxes.more.row < boxes.bye.row)
  for _, row in ipairs(rows) do
    for position = 2, #row do
      local left, right = row[position - 1], row[position]
      assert(left.x + left.width / 2 < right.x - right.width / 2)
    end
  end
end)

local command = require("steading.command")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local function milestone()
  for _, quest in ipairs(query.quests.list({}).items) do
    if quest.kind == "milestone" then return quest end
  end
end

-- A quarter of an hour at a time, for at most half a day.
local function wait_for(find)
  for _ = 1, 48 do
    local found = find()
    if found then return found end
    test.advance({ minutes = 15 })
  end
  error("It did not happen.")
end

before_each(function() test.start({ towns = 1 }) end)

it("begins by itself, and is done once Dilys has been told the way", function()
  local quest = wait_for(milestone)
  assert(quest.leads[1].text:find("Dilys Furlong", 1, true))

  local person = query.people.list({}).items[1].id
  assert(dev.place_person({ person = person, target = quest.giver }))
  assert(command.quests.pursue({ quest = quest.id, person = person }))
  assert(wait_for(function() return query.dialogue.current({}) end).dialogue == "milestone")

  assert(command.dialogue.choose({ option = "truth" }))
  assert(milestone().state == "done")
end)

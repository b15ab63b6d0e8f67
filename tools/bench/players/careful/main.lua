-- Answers each choice as it comes, and looks over the village once a day.
local answering = require("answering")
local building = require("building")
local events = require("steading.events")
local growing = require("growing")
local provisioning = require("provisioning")
local surveying = require("surveying")

-- In the order in which they get the day's few commands. Each gives at most one, and returns whether it did.
local CONCERNS = {
  provisioning.ration,
  provisioning.put_food_first,
  provisioning.lay_in,
  building.keep_well,
  growing.recruit,
  building.follow_charter,
  growing.feast,
}
local MOST_COMMANDS_A_DAY = 2

local function look_over()
  local village = surveying.village()
  local given = 0
  for _, concern in ipairs(CONCERNS) do
    if given < MOST_COMMANDS_A_DAY and concern(village) then given = given + 1 end
  end
end

events.on("choice.asked", answering.answer_all)

events.on("clock.day", look_over)

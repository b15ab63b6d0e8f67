-- The button that starts a robbery. It asks first.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local pace = require("robbery.pace")
local query = require("steading.query")
local ui = require("steading.ui")

-- The id of the business that the player is being asked about.
local asked

local function drop_question() asked = nil end

events.on("view.selected", drop_question)

local function begun()
  drop_question()
  pace.slow()
end

local function question(business, names)
  return kit.confirmation({
    question = addon.t("rob.question", names),
    cancel = { text = addon.t("rob.cancel"), tooltip = addon.t("rob.cancel.tooltip"), on_click = drop_question },
    confirm = {
      subject = "thefts",
      verb = "begin",
      arguments = { person = business.thief, business = business.id },
      text = addon.t("rob.confirm"),
      tooltip = addon.t("rob.confirm.tooltip"),
      style = "primary",
      on_done = begun,
    },
  })
end

---@param business steading.Business
---@return steading.Widget? offer Nil unless one of the player's people is in a position to.
return function(business)
  if not business.thief then return nil end
  local names = { thief = assert(query.things.get({ id = business.thief })).name }
  if asked == business.id then return question(business, names) end
  return ui.button({
    icon = "mask",
    text = addon.t("rob"),
    tooltip = addon.t("rob.tooltip", names),
    padding_y = 3,
    on_click = function() asked = business.id end,
  })
end

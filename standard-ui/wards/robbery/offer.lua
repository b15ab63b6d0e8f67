-- The button that starts a robbery. It asks first.
local addon = require("steading.addon")
local check = require("steading.check")
local events = require("steading.events")
local kit = require("standard.kit")
local pace = require("robbery.pace")
local query = require("steading.query")
local ui = require("steading.ui")

-- The id of the business that the player is being asked about, and whom they have picked to rob it.
local asked, picked

local function drop_question()
  asked, picked = nil, nil
end

events.on("view.selected", drop_question)

local function begun()
  drop_question()
  pace.slow()
end

local function name_of(id) return assert(query.things.get({ id = id })).name end

local function can_rob(business, person) return check.thefts.begin({ person = person, business = business.id }) end

local function thief_picker(business, thief)
  local thieves = kit.map(
    assert(query.towns.get({ id = business.town })).visitors,
    function(id) return can_rob(business, id) and { id = id, name = name_of(id) } end
  )
  return #thieves > 1
    and ui.row({
      kit.person_picker({
        label = addon.t("rob.thief"),
        value = thief,
        people = thieves,
        purpose = { town = business.town },
        on_change = function(id) picked = id end,
      }),
    })
end

local function confirmation(business, thief)
  return kit.confirmation({
    question = addon.t("rob.question", { thief = name_of(thief) }),
    cancel = { text = addon.t("rob.cancel"), tooltip = addon.t("rob.cancel.tooltip"), on_click = drop_question },
    confirm = {
      subject = "thefts",
      verb = "begin",
      arguments = { person = thief, business = business.id },
      text = addon.t("rob.confirm"),
      tooltip = addon.t("rob.confirm.tooltip"),
      style = "primary",
      on_done = begun,
    },
  })
end

local function question(business)
  local thief = picked and can_rob(business, picked) and picked or business.thief
  return ui.column({
    gap = 4,
    thief_picker(business, thief),
    kit.breaks_off({ thief }, { town = business.town }),
    confirmation(business, thief),
  })
end

---@param business steading.Business
---@return steading.Widget? offer Nil unless one of the player's people is in a position to.
return function(business)
  if not business.thief then return nil end
  if asked == business.id then return question(business) end
  return ui.button({
    icon = "mask",
    text = addon.t("rob"),
    tooltip = addon.t("rob.tooltip", { thief = name_of(business.thief) }),
    padding_y = 3,
    on_click = function()
      asked, picked = business.id, nil
    end,
  })
end

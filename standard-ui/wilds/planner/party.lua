-- Those who are going, and their leader.
local addon = require("steading.addon")
local draft = require("planner.draft")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local PORTRAIT_SIZE = 24
-- A select's option needs a value, and no person has this id.
local BEST_SUITED = 0

local function name_of(id) return query.things.get({ id = id }).name end

local function member_button(id)
  local label = addon.t("party.leave", { name = name_of(id) })
  return ui.button({
    key = id,
    style = "quiet",
    padding_x = 2,
    padding_y = 2,
    label = label,
    tooltip = label,
    on_click = function() draft.set_going(id, false) end,
    ui.portrait({ person = id, size = PORTRAIT_SIZE }),
  })
end

local function leader_select()
  local people, leader, forecast = draft.state.people, draft.state.leader, draft.plan().forecast
  local natural = not leader and forecast and forecast.leader
  local options = kit.map(people, function(id) return { value = id, text = name_of(id) } end)
  local unchosen = natural and addon.t("leader.natural", { name = name_of(natural) }) or addon.t("leader.best")
  table.insert(options, 1, { value = BEST_SUITED, text = unchosen })
  return ui.select({
    label = addon.t("leader"),
    tooltip = addon.t(#people == 0 and "leader.nobody" or "leader.tooltip"),
    disabled = #people == 0,
    grow = 1,
    value = leader or BEST_SUITED,
    options = options,
    on_change = function(id) draft.set_leader(id ~= BEST_SUITED and id or nil) end,
  })
end

return function()
  local people = draft.state.people
  return {
    ui.row({
      gap = 2,
      wrap = true,
      min_height = PORTRAIT_SIZE + 6,
      ui.text({ text = addon.t("party", { count = #people }), style = "label", grow = 1 }),
      kit.map(people, member_button),
    }),
    ui.row({ gap = 6, ui.text({ text = addon.t("leader"), style = "label" }), leader_select() }),
    kit.breaks_off(people),
  }
end

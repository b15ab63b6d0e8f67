-- A quest's leads, each with the button that sends someone after it.
local addon = require("steading.addon")
local chosen = require("company.chosen")
local disposition = require("disposition")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local PICTURE_SIZE = 34

local function picture(lead)
  if query.people.nature({ id = lead.target }) then
    return ui.portrait({ person = lead.target, size = PICTURE_SIZE })
  end
  return ui.icon({ name = "signpost", size = PICTURE_SIZE, color = "accent" })
end

-- The window would hide the place, so it closes.
local function show(lead)
  kit.close_windows()
  view.look_at(lead)
end

local function lead_row(quest, lead, place, company)
  local regard = lead.kind == "talk" and query.people.disposition({ id = lead.target, toward = company.person })
  local facts =
    { lead = lead.text, name = query.things.get({ id = company.person }).name, companions = #company.companions }
  return ui.row({
    key = place,
    gap = 8,
    picture(lead),
    ui.column({
      grow = 1,
      ui.text({ text = lead.text, style = "strong" }),
      ui.row({ gap = 10, lead.where and kit.note("village", lead.where), regard and disposition.badge(regard) }),
    }),
    kit.icon_button({
      icon = "locate",
      label = addon.t("lead.show", facts),
      tooltip = addon.t("show_on_map"),
      on_click = function() show(lead) end,
    }),
    kit.command_button({
      subject = "quests",
      verb = "pursue",
      arguments = { quest = quest.id, lead = place, person = company.person, companions = company.companions },
      style = "primary",
      icon = "flag",
      text = addon.t("lead.send"),
      label = addon.t("lead.send.label", facts),
      tooltip = addon.t("lead.send.tooltip", facts),
      on_done = function() chosen.sent(company) end,
    }),
  })
end

---@param quest steading.Quest
---@param company towns.Company
---@return steading.Widget
return function(quest, company)
  local rows = kit.map(quest.leads, function(lead, place) return lead_row(quest, lead, place, company) end)
  return kit.section(addon.t("leads", { count = #rows }), rows)
end

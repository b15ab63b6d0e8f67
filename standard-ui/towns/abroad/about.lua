-- What is known of a town, for its page and for its inspector.
local addon = require("steading.addon")
local esteem = require("esteem")
local kit = require("standard.kit")
local ui = require("steading.ui")

local about = {}

---How far off it is, who holds sway there, and what they think of the settlement.
---@param town steading.Town
---@return steading.Widget
function about.facts(town)
  return ui.column({
    gap = 4,
    ui.row({
      gap = 8,
      tooltip = addon.t("town.standing.tooltip"),
      esteem.gauge(town, 80),
      ui.text({ text = esteem.words(town), style = "strong", color = esteem.color(town), grow = 1 }),
    }),
    ui.row({
      gap = 10,
      wrap = true,
      kit.note("road", addon.t("town.away", { hours = town.hours_away })),
      town.faction and kit.note("flag", town.faction, nil, addon.t("town.faction")),
      town.frontier and kit.note("mountain", addon.t("town.frontier"), nil, addon.t("town.frontier.tooltip")),
    }),
    #town.visitors > 0 and kit.fact("people", addon.t("town.visitors"), kit.links(town.visitors, { grow = 1 })),
  })
end

local function role_row(role, trailing)
  local hours = addon.t(role.at_post and "role.at_post" or "role.hours", { role = role.name, hours = role.hours })
  return ui.row({
    gap = 8,
    role.holder and ui.portrait({ person = role.holder, size = 34 })
      or ui.icon({ name = "person", size = 34, color = "muted" }),
    ui.column({
      grow = 1,
      role.holder
          and kit.linked_text({ { text = role.holder_name, id = role.holder } }, { style = "strong", lines = 1 })
        or ui.text({ text = addon.t("role.vacant"), style = "strong", color = "muted" }),
      ui.text({ text = hours, style = "small" }),
    }),
    role.holder and trailing and trailing(role),
  })
end

---Who holds each of its roles, and when they are to be found.
---@param town steading.Town
---@param trailing? fun(role: steading.Town.roles): steading.Children Shown at the end of each filled role's line.
---@return steading.Widget
function about.roles(town, trailing)
  return kit.section(addon.t("town.roles"), kit.map(town.roles, function(role) return role_row(role, trailing) end))
end

return about

-- Choosing who goes with a cart, whether to market or to found an outpost.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local villagers = require("standard.towns.company.villagers")

---What the player has chosen. Those in it may have died or left since.
---@class trade.Crew
---@field person? integer Who leads.
---@field companions table<integer, boolean> By id.

---Those who would really go, as the commands take them.
---@class trade.Company
---@field person integer
---@field companions integer[]

local crew = {}

---Who would go. Until the player names a leader, it is someone who is free.
---@param chosen trade.Crew
---@return trade.Company? company Nothing, if no villager is grown.
function crew.company(chosen)
  local person = chosen.person and villagers.is_own(chosen.person) and chosen.person or villagers.freest()
  if not person then return nil end
  local companions = {}
  for id in pairs(chosen.companions) do
    if id ~= person and villagers.is_own(id) then table.insert(companions, id) end
  end
  table.sort(companions)
  return { person = person, companions = companions }
end

local function companion_button(chosen, id)
  local name = query.things.get({ id = id }).name
  return ui.button({
    key = id,
    label = addon.t("crew.drop", { name = name }),
    tooltip = addon.t("crew.drop", { name = name }),
    padding_x = 4,
    padding_y = 1,
    gap = 4,
    on_click = function() chosen.companions[id] = nil end,
    ui.portrait({ person = id, size = 22 }),
    ui.text({ text = name, style = "small", lines = 1 }),
    ui.icon({ name = "close", size = 10, color = "muted" }),
  })
end

local function companion_choice(chosen, company, children)
  local others = {}
  for _, people in ipairs({ villagers.list(), children }) do
    for _, person in ipairs(people) do
      if person.id ~= company.person and not chosen.companions[person.id] then table.insert(others, person) end
    end
  end
  return kit.person_picker({
    label = addon.t("crew.add"),
    tooltip = addon.t("crew.add.tooltip"),
    people = others,
    on_change = function(id) chosen.companions[id] = true end,
  })
end

---The controls that change who goes.
---@param chosen trade.Crew They write to this.
---@param company trade.Company What `crew.company` makes of it.
---@param children? { id: integer, name: string }[] Who may come along besides the grown.
---@return steading.Children
function crew.picker(chosen, company, children)
  return {
    ui.row({
      gap = 6,
      ui.portrait({ person = company.person, size = 30 }),
      kit.person_picker({
        label = addon.t("crew.leader"),
        value = company.person,
        people = villagers.list(),
        on_change = function(id) chosen.person = id end,
      }),
    }),
    ui.row({ companion_choice(chosen, company, children or {}) }),
    #company.companions > 0 and ui.row({
      gap = 4,
      wrap = true,
      kit.map(company.companions, function(id) return companion_button(chosen, id) end),
    }),
    kit.breaks_off({ company.person, table.unpack(company.companions) }),
  }
end

return crew

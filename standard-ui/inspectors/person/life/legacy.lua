-- What life has left someone with: the tendencies that it taught them, and their heirlooms.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local legacy = {}

local function tendency_row(tendency)
  return ui.row({
    key = tendency.id,
    gap = 4,
    ui.column({
      grow = 1,
      ui.text({ text = tendency.name, style = "strong" }),
      ui.text({ text = tendency.description, style = "small" }),
    }),
    tendency.event and causes.button({ event = tendency.event }, tendency.name),
  })
end

local function heirloom_row(heirloom)
  return ui.column({
    ui.row({
      gap = 6,
      ui.icon({ name = heirloom.icon, size = 16, color = "accent" }),
      ui.text({ text = heirloom.name, style = "strong", grow = 1 }),
    }),
    ui.text({ text = heirloom.description, style = "small" }),
    kit.map(heirloom.history, function(line) return causes.line(line, "small") end),
    #heirloom.former > 0 and ui.row({
      gap = 4,
      align = "start",
      ui.text({ text = addon.t("life.heirlooms.former"), style = "small" }),
      kit.links(heirloom.former, { style = "small", grow = 1 }),
    }),
    ui.slot({ name = "heirloom.actions", props = { holder = heirloom.holder, heirloom = heirloom.kind_id } }),
  })
end

---@param tendencies table[] As `query.people.biography` gives them.
---@return steading.Children
function legacy.tendencies(tendencies)
  return #tendencies > 0 and kit.section(addon.t("life.tendencies"), kit.map(tendencies, tendency_row))
end

---@param person integer
---@return steading.Children
function legacy.heirlooms(person)
  local heirlooms = query.heirlooms.list({ person = person }).items
  return #heirlooms > 0 and kit.section(addon.t("life.heirlooms"), kit.map(heirlooms, heirloom_row))
end

return legacy

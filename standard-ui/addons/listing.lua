-- The list of packages, grouped by where they came from.
local addon = require("steading.addon")
local app = require("steading.app")
local choice = require("choice")
local kit = require("standard.kit")
local parts = require("parts")
local requests = require("requests")
local status = require("status")
local ui = require("steading.ui")

local ADDED_ORIGINS = { "installed", "flag", "example" }

local state = addon.state("listing", { search = "", shows_standard = false })

local listing = {}

local function matching(packages, origin)
  local search = state.search:lower()
  return kit.map(packages.all, function(package)
    local words = package.name .. "\n" .. (package.description or "")
    return package.origin == origin and words:lower():find(search, 1, true) and package
  end)
end

local function switch(package, packages)
  local obstacle = requests.switch_obstacle(package, packages)
  return ui.checkbox({
    text = "",
    label = addon.t("switch.label", { name = package.name }),
    tooltip = obstacle or addon.t(package.enabled and "disable.tooltip" or "enable.tooltip"),
    value = package.enabled,
    disabled = obstacle ~= nil,
    on_change = function() requests.switch(package, packages) end,
  })
end

local function row(package, packages, is_chosen)
  local mark, words = status(package, packages)
  return ui.row({
    key = package.id,
    switch(package, packages),
    ui.button({
      style = "quiet",
      grow = 1,
      padding_x = 6,
      padding_y = 2,
      label = package.name,
      tooltip = addon.t("row.tooltip", { name = package.name }),
      selected = is_chosen,
      on_click = function() choice.select(package.id) end,
      ui.column({
        grow = 1,
        ui.text({ text = package.name, style = "strong", lines = 1 }),
        parts.marked(mark, words, "small"),
      }),
    }),
  })
end

local function added_group(origin, rows)
  if #rows > 0 then return kit.section(addon.t("group." .. origin), rows) end
  if origin ~= "installed" or state.search ~= "" then return nil end
  return kit.section(addon.t("group.installed"), ui.text({ text = addon.t("group.installed.none"), style = "small" }))
end

-- A search looks inside the fold too.
local function standard_group(rows)
  if state.search ~= "" then return added_group("standard", rows) end
  local fold = ui.button({
    key = "fold",
    style = "tab",
    justify = "start",
    icon = state.shows_standard and "down" or "right",
    text = addon.t("group.standard"),
    tooltip = addon.t(state.shows_standard and "fold.close" or "fold.open", { count = #rows }),
    on_click = function() state.shows_standard = not state.shows_standard end,
  })
  return ui.column({ key = "standard", gap = 4, fold, state.shows_standard and rows })
end

local function groups(packages, chosen)
  local function rows_of(origin)
    return kit.map(matching(packages, origin), function(package) return row(package, packages, package == chosen) end)
  end
  local shown = kit.map(ADDED_ORIGINS, function(origin) return added_group(origin, rows_of(origin)) end)
  shown[#shown + 1] = standard_group(rows_of("standard"))
  return #shown > 0 and shown or kit.empty(addon.t("search.none"))
end

local function install()
  choice.settle()
  app.install({ on_done = choice.warn })
end

---Lists every package again.
function listing.clear_search() state.search = "" end

---The package at the top of the list, to show until the player chooses one.
---@param packages addons.Packages
---@return table?
function listing.first(packages)
  for _, origin in ipairs(ADDED_ORIGINS) do
    local first = matching(packages, origin)[1]
    if first then return first end
  end
end

---@param packages addons.Packages
---@param chosen? table
---@return steading.Children
function listing.view(packages, chosen)
  return {
    ui.input({
      label = addon.t("search"),
      placeholder = addon.t("search"),
      tooltip = addon.t("search.tooltip"),
      value = state.search,
      on_change = function(text) state.search = text end,
    }),
    ui.scroll({ grow = 1, gap = 10, groups(packages, chosen) }),
    parts.button("install", { icon = "load", on_click = install }),
  }
end

return listing

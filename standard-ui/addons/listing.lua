-- The list of packages, grouped by where they came from.
local addon = require("steading.addon")
local app = require("steading.app")
local choice = require("choice")
local kit = require("standard.kit")
local parts = require("parts")
local requests = require("requests")
local rules = require("rules")
local status = require("status")
local ui = require("steading.ui")

local ADDED_ORIGINS = { "installed", "flag", "example" }
local ORIGINS = { "installed", "flag", "example", "standard" }

local state = addon.state("listing", { search = "", shows_standard = false })

local listing = {}

local function matching(packages, origin)
  local search = addon.lower(state.search)
  return kit.map(packages.all, function(package)
    local words = package.name .. "\n" .. (package.description or "")
    return package.origin == origin and addon.lower(words):find(search, 1, true) and package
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
      rules.has_some(package) and ui.icon({
        name = "scales",
        size = 16,
        color = "cool",
        label = addon.t("rules.mark"),
        tooltip = addon.t("rules.mark"),
      }),
    }),
  })
end

local function heading(origin)
  return ui.column({ padding_y = 3, ui.text({ text = addon.t("group." .. origin), style = "label" }) })
end

local function fold(count)
  return ui.button({
    key = "fold",
    style = "tab",
    justify = "start",
    icon = state.shows_standard and "down" or "right",
    text = addon.t("group.standard"),
    tooltip = addon.t(state.shows_standard and "fold.close" or "fold.open", { count = count }),
    on_click = function() state.shows_standard = not state.shows_standard end,
  })
end

-- Each line is a function, so that only those in view are ever made.
local function lines_of(packages, chosen)
  local lines = {}
  local function add(line) table.insert(lines, line) end
  for _, origin in ipairs(ORIGINS) do
    local found = matching(packages, origin)
    -- A search looks inside the fold too.
    if origin == "standard" and state.search == "" then
      local count = #found
      add(function() return fold(count) end)
      if not state.shows_standard then found = {} end
    elseif #found > 0 then
      add(function() return heading(origin) end)
    elseif origin == "installed" and state.search == "" then
      add(
        function() return { heading(origin), ui.text({ text = addon.t("group.installed.none"), style = "small" }) } end
      )
    end
    for _, package in ipairs(found) do
      add(function() return row(package, packages, package == chosen) end)
    end
  end
  return lines
end

local function list(packages, chosen)
  local lines = lines_of(packages, chosen)
  if #lines == 0 then return ui.column({ grow = 1, kit.empty(addon.t("search.none")) }) end
  return ui.list({
    key = "found " .. state.search,
    label = addon.t("title"),
    grow = 1,
    gap = 4,
    count = #lines,
    row = function(index) return lines[index]() end,
  })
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
    list(packages, chosen),
    parts.button("lists", { icon = "menu", on_click = choice.show_lists }),
    parts.button("install", { icon = "load", on_click = install }),
  }
end

return listing

-- Shows one of a slot's contributions at a time, under a row of their titles.
local addon = require("steading.addon")
local map = require("map")
local sizes = require("sizes")
local ui = require("steading.ui")

-- Slot name -> the full name of the contribution that the player last opened.
local opened = addon.state("kit.tabs", {})

---@class kit.TabsOptions
---@field slot string The slot whose contributions are the tabs.
---@field props? table Handed to the open tab's view.
---@field subject? string|integer What the tabs are about. Another subject starts scrolled to the top.
---@field tooltip? fun(title: string): string The tooltip for a tab.

-- The tab that was open may have gone with its package.
local function open_among(contributions, slot)
  for _, tab in ipairs(contributions) do
    if tab.name == opened[slot] then return tab end
  end
  return contributions[1]
end

local function tab_button(tab, is_open, options)
  local title = tab.title or tab.name
  return ui.button({
    key = tab.name,
    text = title,
    style = "tab",
    selected = is_open,
    tooltip = options.tooltip and options.tooltip(title),
    padding_x = sizes.is_compact() and 4 or 9,
    padding_y = 3,
    on_click = function() opened[options.slot] = tab.name end,
  })
end

---A tab for each contribution to a slot, over the open one, which scrolls. A lone contribution needs no tab.
---Only the open tab's view runs, and the choice outlives a reload.
---@param options kit.TabsOptions Which slot.
---@return steading.Children
---@usage return ui.panel({ kit.tabs({ slot = "windows" }) })
local function tabs(options)
  local contributions = ui.contributions(options.slot)
  local open = open_among(contributions, options.slot)
  if not open then return nil end
  local buttons = map(contributions, function(tab) return tab_button(tab, tab == open, options) end)
  return {
    #buttons > 1 and ui.row({ key = options.slot, gap = 2, wrap = true, buttons }),
    ui.scroll({
      key = open.name .. " " .. (options.subject or ""),
      ui.slot({ name = options.slot, only = open.name, props = options.props, gap = 8 }),
    }),
  }
end

return tabs

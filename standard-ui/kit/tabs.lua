-- Shows one of a slot's contributions at a time, under a row of their titles.
local addon = require("steading.addon")
local map = require("map")
local sizes = require("sizes")
local ui = require("steading.ui")

local GAP = 2

-- Slot name -> the full name of the contribution that the player last opened.
local opened = addon.state("kit.tabs", {})

---@class kit.TabsOptions
---@field slot string The slot whose contributions are the tabs.
---@field props? table Handed to the open tab's view.
---@field subject? string|integer What the tabs are about. Another subject starts scrolled to the top.
---@field tooltip? fun(title: string): string The tooltip for a tab. Its title unless given.
---@field is_shown? fun(name: string): boolean By full name, whether a tab is there just now. All are unless given.
---@field width? number The room for the row. If the titles need more, closed tabs that have an icon show only that.
---@field unscrolled? table<string, boolean> By full name, the tabs that scroll by themselves, as with `kit.list`.

-- The tab that was open may have gone with its package.
local function open_among(contributions, slot)
  for _, tab in ipairs(contributions) do
    if tab.name == opened[slot] then return tab end
  end
  return contributions[1]
end

local function title_of(tab) return tab.title or tab.name end

local function padding() return sizes.is_compact() and 4 or 6 end

local function titles_fit(contributions, room)
  local width = -GAP
  for _, tab in ipairs(contributions) do
    width = width + ui.measure(title_of(tab), { style = "strong" }).width + 2 * padding() + GAP
  end
  return width <= room
end

local function tab_button(tab, is_open, is_tight, options)
  local title = title_of(tab)
  local is_icon = is_tight and tab.icon and not is_open
  return ui.button({
    key = tab.name,
    text = not is_icon and title,
    icon = is_icon and tab.icon,
    label = title,
    style = "tab",
    selected = is_open,
    tooltip = options.tooltip and options.tooltip(title) or title,
    -- Icons share out the room that is left, so they are as easy to hit as they can be.
    grow = is_icon and 1,
    max_width = is_icon and 48,
    padding_x = is_icon and 3 or padding(),
    padding_y = 3,
    on_click = function() opened[options.slot] = tab.name end,
  })
end

local function body(tab, options)
  local key = ("%s %s"):format(tab.name, options.subject or "")
  local content = ui.slot({ key = key, name = options.slot, only = tab.name, props = options.props, gap = 8 })
  if options.unscrolled and options.unscrolled[tab.name] then return content end
  return ui.scroll({ key = key, content })
end

---A tab for each contribution to a slot, over the open one, which scrolls. A lone contribution needs no tab.
---Only the open tab's view runs, and the choice outlives a reload.
---@param options kit.TabsOptions Which slot.
---@return steading.Children
---@usage return ui.panel({ kit.tabs({ slot = "windows" }) })
local function tabs(options)
  local function if_shown(tab) return (not options.is_shown or options.is_shown(tab.name)) and tab end
  local contributions = map(ui.contributions(options.slot), if_shown)
  local open = open_among(contributions, options.slot)
  if not open then return nil end
  local is_tight = options.width and not titles_fit(contributions, options.width)
  local buttons = map(contributions, function(tab) return tab_button(tab, tab == open, is_tight, options) end)
  return {
    #buttons > 1 and ui.row({ key = options.slot, gap = GAP, align = "stretch", wrap = true, buttons }),
    body(open, options),
  }
end

---Turns the calling package's tabs to one of them. Call it from a handler.
---@param slot string The slot whose contributions are the tabs.
---@param name string The contribution's full name.
---@return nil
---@usage return ui.button({ text = "Notes", on_click = function() kit.open_tab("windows", "notes/page") end })
local function open_tab(slot, name) opened[slot] = name end

return { open_tab = open_tab, tabs = tabs }

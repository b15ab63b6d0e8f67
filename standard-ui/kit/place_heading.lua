-- The first line of a page about somewhere on the map.
local icon_button = require("icon_button")
local links = require("links")
local ui = require("steading.ui")
local windows = require("windows")

---@class kit.PlaceHeadingOptions
---@field detail string A few words after the name, such as how many live there.
---@field show_label string Names the button that goes there.
---@field actions? steading.Children Other buttons, which come before that one.

---A place's name, with a button that closes the package's windows and brings the camera there.
---@param place { id: integer, name: string } A snapshot will do.
---@param options kit.PlaceHeadingOptions What else the line holds.
---@return steading.Widget
---@usage return kit.place_heading(query.settlements.list({}).items[1], { detail = "Home", show_label = "Go there" })
local function place_heading(place, options)
  local function show()
    windows.close_windows()
    links.show(place.id)
  end
  return ui.row({
    gap = 8,
    ui.text({ text = place.name, style = "title", grow = 1, lines = 1 }),
    ui.text({ text = options.detail, style = "label" }),
    options.actions,
    icon_button({ icon = "locate", label = options.show_label, on_click = show }),
  })
end

return place_heading

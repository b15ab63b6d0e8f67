-- The addon manager: a page of the menu, with every package on the left and the chosen one on the right.
local addon = require("steading.addon")
local carrying_on = require("carrying_on")
local choice = require("choice")
local details = require("details")
local events = require("steading.events")
local kit = require("standard.kit")
local listing = require("listing")
local named_lists = require("named_lists")
local question = require("question")
local requests = require("requests")
local shelf = require("shelf")
local ui = require("steading.ui")

local LIST_SHARE = 0.36

local function right_side(packages, chosen)
  if choice.shows_lists() then return named_lists(packages) end
  if not chosen then return kit.empty(addon.t("choose")) end
  local asked = choice.question()
  if asked then return question(asked, chosen, packages) end
  return details(chosen, packages)
end

local function page(room)
  local packages = shelf.read()
  local chosen = not choice.shows_lists() and (packages.by_id[choice.id()] or listing.first(packages)) or nil
  return ui.row({
    height = room.height,
    gap = 12,
    align = "stretch",
    ui.column({ width = math.floor(room.width * LIST_SHARE), gap = 8, listing.view(packages, chosen) }),
    ui.panel({
      style = "inset",
      grow = 1,
      padding = 10,
      gap = 6,
      requests.outcome(),
      carrying_on(),
      right_side(packages, chosen),
    }),
  })
end

ui.contribute({ slot = "menu.pages", id = "page", title = addon.t("title"), icon = "crate", order = 20, view = page })

events.on("standard.menus/page_closed", choice.settle)

events.on("app.installed", function(installed)
  listing.clear_search()
  choice.select(installed.package)
  local package = shelf.read().by_id[installed.package]
  if package then choice.tell(addon.t("install.done", { name = package.name })) end
end)

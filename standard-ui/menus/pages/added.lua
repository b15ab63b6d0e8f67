-- The pages that other packages add through the slot `menu.pages`.
local addon = require("steading.addon")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")
local view = require("steading.view")

local SLOT = "menu.pages"
local LARGEST = { width = 840, height = 600 }
-- What the margins, the title and the Back button take of the screen.
local FRAME = { width = 64, height = 156 }

local added = {}

local function title_of(page) return page.title or addon.t("added.untitled") end

local function button(page)
  return menu.button(page.name, {
    text = title_of(page),
    icon = page.icon,
    tooltip = addon.t("added.tooltip", { title = title_of(page) }),
    on_click = menu.opener(page.name),
  })
end

local function room()
  local screen = view.size()
  return {
    width = math.max(0, math.min(LARGEST.width, screen.width - FRAME.width)),
    height = math.max(0, math.min(LARGEST.height, screen.height - FRAME.height)),
  }
end

local function framed(page)
  local size = room()
  local body = ui.slot({ name = SLOT, only = page.name, props = size, height = size.height })
  return menu.large_page(title_of(page), size, body)
end

---A button for each added page.
---@return steading.Children
function added.buttons() return kit.map(ui.contributions(SLOT), button) end

---The view of an added page, if its package is running.
---@param name string The full name of its contribution.
---@return (fun(): steading.Widget)?
function added.page(name)
  for _, page in ipairs(ui.contributions(SLOT)) do
    if page.name == name then
      return function() return framed(page) end
    end
  end
end

return added

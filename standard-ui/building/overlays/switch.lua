-- Which overlay lies on the map, with the button, the key and the legend that choose it.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local ui = require("steading.ui")

local SLOT = "map.overlays"

-- `name` is the full name of the overlay that was chosen last.
local state = addon.state("overlay", { is_on = false })

local switch = {}

-- The chosen overlay may have gone with its package.
local function chosen()
  local overlays = ui.contributions(SLOT)
  for index, overlay in ipairs(overlays) do
    if overlay.name == state.name then return overlay, index end
  end
  return overlays[1], 1
end

---Lays an overlay on the map.
---@param name string The full name of a contribution to `map.overlays`.
function switch.choose(name)
  state.is_on, state.name = true, name
end

local function toggle() state.is_on = not state.is_on end

-- Goes through them all, and then to the bare map.
local function cycle()
  local _, index = chosen()
  local following = ui.contributions(SLOT)[state.is_on and index + 1 or 1]
  state.is_on, state.name = following ~= nil, following and following.name
end

input.action({ id = "overlay", title = addon.t("overlay.action"), keys = { "o" }, on_press = cycle })

local function part(name) return ui.slot({ name = SLOT, only = chosen().name, props = { part = name }, gap = 2 }) end

local function option(overlay) return { value = overlay.name, text = overlay.title or overlay.name } end

---The view of the overlay itself.
function switch.map() return state.is_on and part("map") end

---The view that says what the overlay's marks mean.
function switch.legend()
  if not state.is_on then return nil end
  return ui.panel({
    padding = 8,
    gap = 4,
    ui.row({
      gap = 6,
      ui.select({
        label = addon.t("overlay.choice"),
        tooltip = kit.with_key(addon.t("overlay.choice.tooltip"), "overlay"),
        grow = 1,
        value = chosen().name,
        options = kit.map(ui.contributions(SLOT), option),
        on_change = switch.choose,
      }),
      kit.icon_button({ icon = "close", label = addon.t("overlay.close"), on_click = toggle }),
    }),
    part("legend"),
  })
end

---The view of the toolbar's button.
function switch.button()
  return kit.toolbar_button({
    name = addon.t("overlay.button"),
    icon = "map",
    tooltip = kit.with_key(addon.t("overlay.button.tooltip"), "overlay"),
    selected = state.is_on,
    on_click = toggle,
  })
end

return switch

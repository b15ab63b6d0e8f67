-- What a right click drops down.
local ui = require("steading.ui")

---@class kit.MenuItemOptions
---@field text string What it does, in a word or two.
---@field icon? steading.Icon Shown before that.
---@field tooltip? string Says more.
---@field refusal? string Why it cannot be done. It is then disabled, and this is its tooltip.
---@field on_click fun() The menu closes by itself.

---One line of a widget's `menu`.
---@param options kit.MenuItemOptions What it shows and does.
---@return steading.Widget
---@usage return kit.menu_item({ text = "Draw water", icon = "well", on_click = print })
local function menu_item(options)
  return ui.button({
    style = "quiet",
    justify = "start",
    padding_x = 6,
    padding_y = 3,
    gap = 8,
    icon = options.icon,
    text = options.text,
    tooltip = options.refusal or options.tooltip,
    disabled = options.refusal ~= nil,
    on_click = options.on_click,
  })
end

---A `menu` of all that packages offer for a person, under their name. It needs `standard.hud` declared.
---@param person { id: integer, name: string } A snapshot will do.
---@return fun(): steading.Children
---@usage return ui.text({ text = "The first", menu = kit.person_menu(query.people.list({}).items[1]) })
local function person_menu(person)
  return function()
    return {
      ui.text({ text = person.name, style = "label", padding_x = 6, padding_y = 2, lines = 1 }),
      ui.slot({ name = "hud.person_menu", props = { person = person.id }, gap = 1 }),
    }
  end
end

return { menu_item = menu_item, person_menu = person_menu }

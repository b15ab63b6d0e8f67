-- The portraits on the bar. The inspector shows only the first of a selection, so these choose who that is.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local MOST_FACES = 12

local function bring_forward(id, people)
  local others = kit.map(people, function(other) return other ~= id and other end)
  kit.show(id)
  view.select({ id, table.unpack(others) })
end

local function face(id, people)
  local name = query.things.get({ id = id }).name
  local is_inspected = view.selection()[1] == id
  return ui.button({
    key = id,
    style = "quiet",
    padding_x = 2,
    padding_y = 2,
    label = addon.t("face", { name = name }),
    tooltip = addon.t(is_inspected and #people > 1 and "face.alone" or "face", { name = name }),
    selected = is_inspected and #people > 1,
    on_click = function() bring_forward(id, is_inspected and {} or people) end,
    menu = kit.person_menu({ id = id, name = name }),
    ui.portrait({ person = id, size = 28 }),
  })
end

---@param people integer[]
---@return steading.Widget
return function(people)
  local shown = table.move(people, 1, MOST_FACES, 1, {})
  -- They keep their places, whoever is brought forward.
  table.sort(shown)
  return ui.row({
    wrap = true,
    kit.map(shown, function(id) return face(id, people) end),
    #people > #shown and ui.text({ text = addon.t("face.more", { count = #people - #shown }), padding_x = 4 }),
  })
end

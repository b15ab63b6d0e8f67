-- Choosing a storyteller and a difficulty, for a new world or for the open one.
local addon = require("steading.addon")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")

---@alias menus.Storytelling { storyteller: string?, difficulty: string? }

local storytelling = {}

local function among(offered, id)
  for _, each in ipairs(offered) do
    if each.id == id then return each end
  end
  return nil
end

local function field(name, offered, id, choose)
  if #offered == 0 then return nil end
  local chosen = among(offered, id)
  return menu.field(addon.t(name), {
    ui.select({
      label = addon.t(name),
      tooltip = addon.t(name .. ".tooltip"),
      value = id,
      options = kit.map(offered, function(each) return { value = each.id, text = each.name } end),
      on_change = function(value) choose({ [name] = value }) end,
    }),
    chosen and ui.text({ text = chosen.description, style = "small" }),
  })
end

---What a new world will have. As in the engine, a difficulty alone brings a storyteller to a calm scenario.
---@param usual steading.Storytelling The scenario's.
---@param asked menus.Storytelling What the content no longer has is passed over.
---@return menus.Storytelling
function storytelling.after(usual, asked)
  local storyteller, difficulty =
    among(usual.storytellers, asked.storyteller), among(usual.difficulties, asked.difficulty)
  if difficulty and not storyteller and usual.is_calm then
    storyteller = kit.map(usual.storytellers, function(each) return not each.is_calm and each end)[1]
  end
  return {
    storyteller = storyteller and storyteller.id or usual.storyteller_id,
    difficulty = difficulty and difficulty.id or usual.difficulty_id,
  }
end

---A field for each, unless the content has none.
---@param offered steading.Storytelling
---@param chosen menus.Storytelling
---@param choose fun(change: menus.Storytelling) It is given only the one that changed.
---@return steading.Children
function storytelling.fields(offered, chosen, choose)
  return {
    field("storyteller", offered.storytellers, chosen.storyteller, choose),
    field("difficulty", offered.difficulties, chosen.difficulty, choose),
  }
end

return storytelling

-- What something does to the settlement's figures, in one wrapping line.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local function effect(each)
  local percent = math.floor(math.abs(each.factor - 1) * 100 + 0.5)
  return ui.text({
    key = each.figure_id,
    text = addon.t(each.factor > 1 and "effect.more" or "effect.less", { name = each.name, percent = percent }),
    style = "small",
    color = each.helps == false and "bad" or "good",
  })
end

---@param effects table[] As `works.list` and `charter.get` give them.
---@return steading.Widget?
return function(effects) return #effects > 0 and ui.row({ gap = 10, wrap = true, kit.map(effects, effect) }) or nil end

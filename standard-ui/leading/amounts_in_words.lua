-- Several amounts of goods, as one phrase.
local addon = require("steading.addon")
local kit = require("standard.kit")

---@param stacks { text: string }[]
---@return string
return function(stacks)
  return table.concat(kit.map(stacks, function(stack) return stack.text end), addon.t("comma"))
end

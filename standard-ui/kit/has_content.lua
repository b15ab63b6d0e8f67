-- Whether the world's content has a use for some part of the interface.
local query = require("steading.query")

---Whether the content defines any of these kinds. A total conversion may have no towns, quests or beasts.
---@param kinds string[] As `catalog.list` takes them.
---@return boolean
---@usage return kit.has_content({ "towns" }) and ui.text("There is somewhere to go.")
local function has_content(kinds)
  for _, kind in ipairs(kinds) do
    if query.catalog.list({ kind = kind, limit = 0 }).total > 0 then return true end
  end
  return false
end

return has_content

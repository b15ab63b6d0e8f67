-- Finds the package that a problem or a reload is about.
local app = require("steading.app")

local packages = {}

---@param id string
---@return table package As `app.packages` gives it. One that is not among those has only an `id` and a `name`.
function packages.find(id)
  for _, package in ipairs(app.packages()) do
    if package.id == id then return package end
  end
  return { id = id, name = id }
end

return packages

-- Finds the package that a problem or a reload is about.
local app = require("steading.app")

local packages = {}

---@param id string
---@return table package As `app.packages` gives it. One that is not among those has only an `id` and a `name`.
function packages.find(id) return app.package(id) or { id = id, name = id } end

return packages

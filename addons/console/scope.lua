-- The globals of typed Lua. Those that are set in the console land here, and last until it is reloaded.
local dev = require("steading.dev")

local MODULES = { "addon", "app", "check", "command", "dev", "events", "input", "query", "time", "ui", "view" }

local scope = setmetatable({}, {
  __index = function(_, name)
    if name == "js" then return dev.javascript() end
    return _G[name]
  end,
})

for _, name in ipairs(MODULES) do
  scope[name] = require("steading." .. name)
end

return scope

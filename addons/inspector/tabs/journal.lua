-- The latest accepted commands.
local addon = require("steading.addon")
local dev = require("steading.dev")
local fields = require("dev.kit.fields")
local kit = require("standard.kit")

local function entry_line(entry)
  return fields.line(addon.t("tick", { tick = entry.tick }), entry.command .. " " .. fields.inline(entry.args))
end

return function()
  local entries = dev.journal()
  return #entries > 0 and kit.map(entries, entry_line) or kit.empty(addon.t("journal.none"))
end

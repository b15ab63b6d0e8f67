-- How much the engine has done since this world was opened.
local addon = require("steading.addon")
local dev = require("steading.dev")
local fields = require("dev.kit.fields")
local kit = require("standard.kit")

return function() return kit.section(addon.t("effort.since"), fields.lines(dev.effort())) end

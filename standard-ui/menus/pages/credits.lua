-- Whose work the game is drawn with.
local addon = require("steading.addon")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")

local CREDITS = { "credits.icons", "credits.fonts", "credits.software" }

local function credit(name) return kit.section(addon.t(name), ui.text(addon.t(name .. ".text"))) end

return function() return menu.inner_page(addon.t("credits"), kit.map(CREDITS, credit)) end

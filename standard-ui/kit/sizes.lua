-- Sizes that depend on the screen, so that the world keeps most of it.
local view = require("steading.view")

local COMPACT_BELOW = 1600

---Whether the screen is small enough that panels should save room.
---@return boolean
---@usage return ui.text({ text = "The well is dry.", style = kit.is_compact() and "small" or "body" })
local function is_compact() return view.size().width < COMPACT_BELOW end

---The width of the panels at the sides of the screen, in pixels.
---@return integer
---@usage return ui.panel({ width = kit.side_width(), ui.text("As wide as the inspector") })
local function side_width() return is_compact() and 284 or 336 end

return { is_compact = is_compact, side_width = side_width }

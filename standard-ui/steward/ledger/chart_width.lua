-- A canvas cannot stretch, so the ledger's charts are drawn to the width that its window has.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- In pixels. What the window holds beside a chart, on a compact screen and on a roomy one.
local COMPACT_BESIDE, ROOMY_BESIDE = 270, 310
local NARROWEST = 120

---@return number
return function()
  local width = kit.window_size().width
  for _, window in ipairs(ui.windows()) do
    if window.name == addon.id .. "/ledger" then width = window.width end
  end
  return math.max(NARROWEST, width - (kit.is_compact() and COMPACT_BESIDE or ROOMY_BESIDE))
end

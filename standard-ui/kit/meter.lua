-- A named bar.
local ui = require("steading.ui")

---@class kit.MeterOptions
---@field name string What is measured.
---@field value number From 0 to 1.
---@field reading? string The value in words, at the end of the name's line.
---@field icon? steading.Icon Shown before the name.
---@field color? string The bar's colour.
---@field tooltip? string More about it.

-- A bar cannot show a finer step than this, and every change has to be redrawn.
local STEPS = 100

---A bar under a line that names it and gives its reading.
---@param options kit.MeterOptions What it measures.
---@return steading.Widget
---@usage return kit.meter({ name = "Firewood", icon = "wood", value = 0.4, reading = "8 of 20", color = "good" })
local function meter(options)
  return ui.column({
    key = options.name,
    gap = 2,
    tooltip = options.tooltip,
    ui.row({
      gap = 6,
      options.icon and ui.icon({ name = options.icon, size = 16, color = "muted" }),
      ui.text({ text = options.name, grow = 1, lines = 1 }),
      options.reading and ui.text({ text = options.reading, style = "small", lines = 1 }),
    }),
    ui.progress({
      value = math.floor(options.value * STEPS + 0.5) / STEPS,
      color = options.color,
      label = options.name,
    }),
  })
end

return meter

-- Blight, over the fields and stores that have it and in their inspectors.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local MOST = 200

local blight = {}

local function blighted() return query.blight.list({ limit = MOST }).items end

local function card(found)
  local stake = found.yield_percent and "blight.yield" or found.stored > 0 and "blight.stored"
  return ui.panel({
    style = "inset",
    padding = 6,
    gap = 4,
    kit.meter({
      name = addon.t("blight"),
      icon = "bug",
      value = found.percent / 100,
      reading = addon.t("blight.reading", found),
      color = "bad",
    }),
    stake and ui.text({ text = addon.t(stake, found), style = "small" }),
    kit.command_button({
      subject = "blight",
      verb = "burn",
      arguments = { building = found.id },
      icon = "fire",
      text = addon.t("blight.burn"),
      tooltip = addon.t(found.is_field and "blight.burn.field" or "blight.burn.store", found),
    }),
  })
end

---The view for a building's inspector.
---@param props { building: integer }
function blight.of_building(props)
  return kit.map(blighted(), function(found) return found.id == props.building and card(found) end)
end

---The view that marks each in the world.
function blight.marks()
  return kit.map(
    blighted(),
    function(found)
      return ui.anchor({
        key = found.id,
        x = found.x,
        y = found.y,
        ui.panel({
          style = "tag",
          padding_x = 6,
          padding_y = 2,
          ui.row({
            gap = 4,
            ui.icon({ name = "bug", size = 16, color = "bad" }),
            ui.text({ text = addon.t("blight.mark", found), style = "small", lines = 1 }),
          }),
        }),
      })
    end
  )
end

return blight

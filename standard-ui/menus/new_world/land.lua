-- The land that a new world would begin on, with what it has to give.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- In tiles across.
local SPANS = { { id = "near", tiles = 150 }, { id = "around", tiles = 420 }, { id = "far", tiles = 1500 } }
local MARK_PIXELS = 3.5

local state = addon.state("land", { span = 1 })

local function marks(preview, pixel)
  local shapes, home = {}, preview.settlement
  for _, source in ipairs(state.span == 1 and preview.sources or {}) do
    local is_shown = state.source == nil or state.source == source.id
    local radius = MARK_PIXELS * pixel * (state.source and 1.5 or 1)
    for _, spot in ipairs(is_shown and source.spots or {}) do
      shapes[#shapes + 1] = {
        kind = "circle",
        x = spot.x,
        y = spot.y,
        radius = radius,
        fill = source.color,
        stroke = "#2a1c10",
        stroke_width = 1,
      }
    end
  end
  shapes[#shapes + 1] = { kind = "circle", x = home.x, y = home.y, radius = 8 * pixel, stroke = "#fff6dc" }
  shapes[#shapes + 1] =
    { kind = "text", x = home.x, y = home.y - 22 * pixel, text = home.name, style = "strong", align = "center" }
  return shapes
end

local function span_button(span, position)
  return ui.button({
    text = addon.t("land." .. span.id),
    tooltip = addon.t("land.span", { tiles = span.tiles }),
    style = "tab",
    selected = position == state.span,
    on_click = function() state.span = position end,
  })
end

local function source_button(source)
  return ui.button({
    key = source.id,
    style = "quiet",
    padding_x = 4,
    padding_y = 0,
    gap = 4,
    label = source.name,
    tooltip = addon.t("land.source.tooltip"),
    selected = state.source == source.id,
    on_click = function()
      state.source, state.span = state.source ~= source.id and source.id or nil, 1
    end,
    ui.canvas({
      width = 10,
      height = 10,
      shapes = { { kind = "circle", x = 5, y = 5, radius = 4, fill = source.color } },
    }),
    ui.text({ text = addon.t("land.source", { name = source.name, count = #source.spots }), style = "small" }),
  })
end

local function names_of(things)
  return table.concat(kit.map(things, function(thing) return thing.name end), ", ")
end

local function endowment_chip(endowment)
  local lines = { endowment.description }
  for _, field in ipairs({ "opens", "rules_out" }) do
    if #endowment[field] > 0 then
      lines[#lines + 1] = addon.t("land." .. field, { kinds = names_of(endowment[field]) })
    end
  end
  return ui.row({
    key = endowment.id,
    gap = 3,
    tooltip = table.concat(lines, "\n"),
    ui.icon({ name = endowment.icon, size = 14, color = endowment.level_id == "rich" and "good" or "bad" }),
    ui.text({ text = endowment.title, style = "small" }),
  })
end

local function endowment_row(preview, level)
  local chips = kit.map(
    preview.endowments or {},
    function(endowment) return endowment.title and endowment.level_id == level and endowment_chip(endowment) end
  )
  return #chips > 0
    and ui.row({ gap = 8, wrap = true, ui.text({ text = addon.t("land." .. level), style = "label" }), chips })
end

---@param preview table As `app.preview_world` gives it.
---@param size { width: number, height: number } The map's.
---@param problem? string Why there is nothing to show, if there is not.
---@return steading.Widget
return function(preview, size, problem)
  local span = SPANS[state.span].tiles
  local picture = preview.id
      and ui.map({
        preview = preview.id,
        label = addon.t("land.label", { name = preview.settlement.name }),
        width = size.width,
        height = size.height,
        span = span,
        shapes = marks(preview, span / math.max(size.width, size.height)),
      })
    or ui.panel({
      style = "inset",
      width = size.width,
      height = size.height,
      justify = "center",
      ui.text({ text = problem, align = "center", color = "muted" }),
    })
  return ui.column({
    width = size.width,
    gap = 4,
    ui.row({
      gap = 2,
      ui.text({
        text = preview.id and addon.t("land.around_home", preview.settlement) or addon.t("land"),
        lines = 1,
        style = "label",
        grow = 1,
      }),
      kit.map(SPANS, span_button),
    }),
    picture,
    endowment_row(preview, "rich"),
    endowment_row(preview, "lacking"),
    ui.row({ wrap = true, kit.map(preview.sources or {}, source_button) }),
  })
end

-- What floats over a thing. From the bottom: the frame's name tag, a fighter's bars, and what an order would do.
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels.
local NAME_HEIGHT, BARS_HEIGHT, WIDEST_VERDICT = 27, 14, 260

local overhead = {}

local function spacer(height) return ui.column({ height = height }) end

---Holds widgets over a thing, clear of its name if that shows.
---@param id integer
---@param children steading.Children
---@return steading.Widget
function overhead.bars(id, children)
  local is_named = view.selection()[1] == id or view.hovered() == id
  return ui.anchor({ key = id, entity = id, gap = 1, children, is_named and spacer(NAME_HEIGHT) })
end

---Says over a thing or a tile what an order would be, or why it would be refused.
---@param target { id: integer?, x: number?, y: number? }
---@param verdict steading.OrderPreview
---@param caption? string A second line.
---@return steading.Widget
function overhead.verdict(target, verdict, caption)
  local is_possible = verdict.possible
  return ui.anchor({
    entity = target.id,
    x = not target.id and target.x,
    y = not target.id and target.y,
    ui.panel({
      style = "tag",
      padding_x = 8,
      padding_y = 3,
      gap = 0,
      max_width = WIDEST_VERDICT,
      ui.row({
        gap = 6,
        ui.icon({ name = is_possible and "flag" or "ban", size = 14, color = is_possible and "good" or "bad" }),
        ui.text(verdict.text),
      }),
      kit.peril(verdict.peril, true) or false,
      caption and ui.text({ text = caption, style = "small" }),
    }),
    spacer(BARS_HEIGHT + (target.id and NAME_HEIGHT or 0)),
  })
end

return overhead

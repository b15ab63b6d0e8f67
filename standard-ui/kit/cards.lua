-- Ways to group what a panel says: cards, notices, sections and single facts.
local sizes = require("sizes")
local ui = require("steading.ui")

-- A child may be nil, so neither `#` nor `ipairs` would find them all.
local function children_of(options)
  local children = {}
  for key, child in pairs(options) do
    if math.type(key) == "integer" then children[key] = child end
  end
  return children
end

---@class kit.CardOptions
---@field title string Its heading.
---@field icon? steading.Icon Shown before the heading.
---@field actions? steading.Children Buttons at the end of the heading's line.
---@field style? steading.PanelStyle Parchment unless given.
---@field key? string|integer Keeps its identity among its siblings.

---A panel with a heading. Its children go in the same table as its options, as with any widget.
---@param options kit.CardOptions Its heading and its children.
---@return steading.Widget
---@usage return kit.card({ title = "The well", icon = "well", ui.text("The water is sweet.") })
local function card(options)
  return ui.panel({
    key = options.key,
    style = options.style,
    padding = sizes.CARD_PADDING,
    gap = 6,
    ui.row({
      gap = 6,
      options.icon and ui.icon({ name = options.icon, size = 22, color = "accent" }),
      ui.text({ text = options.title, style = "heading", grow = 1, lines = 2 }),
      options.actions,
    }),
    children_of(options),
  })
end

---@class kit.NoticeOptions
---@field mark steading.Widget An icon, such as `kit.event_mark` gives.
---@field title string What has come up.
---@field detail? steading.Children A few words under the title.
---@field actions? steading.Children Buttons at the end of the title's line.
---@field tooltip? string Of the title and the detail.
---@field key? string|integer Keeps its identity among its siblings.

---A small card for `hud.alerts`. Its children have its whole width, so a sentence belongs among them.
---@param options kit.NoticeOptions Its first line and its children.
---@return steading.Widget
---@usage return kit.notice({ mark = ui.icon({ name = "well" }), title = "The well", ui.text("It has run dry.") })
local function notice(options)
  local title = ui.text({ text = options.title, style = "strong", lines = 2 })
  return ui.panel({
    key = options.key,
    padding_x = 8,
    padding_y = 6,
    gap = 2,
    ui.row({
      gap = 6,
      options.mark,
      ui.column({ grow = 1, tooltip = options.tooltip, title, options.detail }),
      options.actions,
    }),
    children_of(options),
  })
end

---A small caption over a group of widgets.
---@param title string The caption.
---@param children steading.Children What it heads.
---@return steading.Widget
---@usage return kit.section("Weather", { ui.text("Fair"), ui.text("A light wind") })
local function section(title, children)
  return ui.column({ key = title, gap = 4, ui.text({ text = title, style = "label" }), children })
end

---One fact on a line, led by an icon.
---@param icon steading.Icon The icon's name.
---@param meaning string What the icon stands for. It is the tooltip.
---@param content steading.Children The fact itself.
---@return steading.Widget
---@usage return kit.fact("clock", "The time", ui.text(query.clock.now().time))
local function fact(icon, meaning, content)
  return ui.row({
    key = meaning,
    gap = 6,
    tooltip = meaning,
    ui.icon({ name = icon, size = 16, color = "muted" }),
    content,
  })
end

return { card = card, fact = fact, notice = notice, section = section }

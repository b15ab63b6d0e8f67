-- Choosing what a cart carries.
local addon = require("steading.addon")
local figures = require("figures")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- No good has this id.
local NOTHING = ""
local FIRST_AMOUNT = 10

---By good. A 0 keeps its row on screen while the player types another number.
---@alias trade.Amounts table<string, trade.Typed>

---@class trade.CargoOptions
---@field name string The locale gives its heading under this, and `<name>.add`, `.amount`, `.slider` and `.drop`.
---@field amounts trade.Amounts The controls write to this.
---@field stock steading.Price[] The prices of the market where it is loaded, which say what can be spared.
---@field capacity integer In kilograms.
---@field price_of? fun(place: integer): number What one would fetch or cost, by its place in `stock`.

local cargo = {}

---The amounts as the commands take them, with no zeros.
---@param amounts trade.Amounts
---@return table<string, integer> loaded
---@return string? problem Why one of them cannot be read. The cart must not go without it.
function cargo.loaded(amounts)
  local loaded, obstacle = {}, nil
  for good, typed in pairs(amounts) do
    local amount, problem = figures.amount(typed)
    if amount and amount > 0 then loaded[good] = amount end
    obstacle = obstacle or problem
  end
  return loaded, obstacle
end

local function most_of(good, options) return math.min(good.spare, math.floor(options.capacity / good.mass)) end

local function row(good, place, options)
  local typed, words = options.amounts[good.good], { name = good.name }
  local amount = figures.amount(typed) or 0
  local function set(other) options.amounts[good.good] = other end
  local function unload() options.amounts[good.good] = nil end
  local each = options.price_of and addon.t("cargo.each", { price = options.price_of(place) })
  local controls = ui.row({
    gap = 6,
    ui.icon({ name = good.icon, size = 18, color = "accent" }),
    ui.text({ text = good.name, width = 96, lines = 1 }),
    each and ui.text({ text = each, style = "small", width = 64, lines = 1 }),
    ui.slider({
      label = addon.t(options.name .. ".slider", words),
      tooltip = addon.t("cargo.spare", { spare = good.spare }),
      value = amount,
      max = math.max(most_of(good, options), amount, 1),
      step = 1,
      grow = 1,
      min_width = 60,
      on_change = function(other) set(math.floor(other)) end,
    }),
    figures.field(addon.t(options.name .. ".amount", words), typed, set),
    kit.icon_button({ icon = "close", label = addon.t(options.name .. ".drop", words), on_click = unload }),
  })
  return ui.column({ key = good.good, controls, figures.complaint(typed) })
end

local function adder(options, rows)
  local choices, first_amounts = { { value = NOTHING, text = addon.t(options.name .. ".add") } }, {}
  for place, good in ipairs(options.stock) do
    if good.spare > 0 and not options.amounts[good.good] then
      local words = { name = good.name, price = options.price_of and options.price_of(place) }
      table.insert(choices, { value = good.good, text = words.price and addon.t("cargo.option", words) or good.name })
      first_amounts[good.good] = math.min(FIRST_AMOUNT, most_of(good, options))
    end
  end
  return ui.select({
    key = "after " .. rows, -- A new key puts it back to its first option.
    label = choices[1].text,
    tooltip = #choices == 1 and addon.t("cargo.no_more") or choices[1].text,
    disabled = #choices == 1,
    value = NOTHING,
    options = choices,
    width = 190,
    padding_y = 2,
    on_change = function(good) options.amounts[good] = first_amounts[good] end,
  })
end

local function weight(options)
  local mass, loaded = 0, cargo.loaded(options.amounts)
  for _, good in ipairs(options.stock) do
    mass = mass + good.mass * (loaded[good.good] or 0)
  end
  local reading = addon.t("cargo.mass", { mass = math.ceil(mass), capacity = options.capacity })
  local color = mass > options.capacity and "bad" or nil
  return {
    ui.progress({ value = math.min(mass / options.capacity, 1), color = color, label = reading, grow = 1 }),
    ui.text({ text = reading, style = "small", color = color, width = 92, align = "end", lines = 1 }),
  }
end

---A row for each good that is loaded, a way to add another, and what they all weigh.
---@param options trade.CargoOptions
---@return steading.Widget
function cargo.editor(options)
  local rows = kit.map(
    options.stock,
    function(good, place) return options.amounts[good.good] and row(good, place, options) end
  )
  return kit.section(addon.t(options.name), { rows, ui.row({ gap = 8, adder(options, #rows), weight(options) }) })
end

return cargo

-- Looking for settlers: what draws them, and what each way would cost and bring.
local addon = require("steading.addon")
local amounts = require("amounts_in_words")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local BUTTON_WIDTH = 160
local ANY = ""
local MOST_OPTIONS = 200

local wish = addon.state("wish", { count = 2, profession = ANY, envoy = ANY })

-- What was chosen may have gone since.
local function among(options, value)
  for _, option in ipairs(options) do
    if option.value == value then return value end
  end
  return ANY
end

local function chooser(field, options)
  return ui.select({
    label = addon.t("recruit." .. field),
    tooltip = addon.t("recruit." .. field),
    value = among(options, wish[field]),
    options = options,
    on_change = function(value) wish[field] = value end,
  })
end

local function options_from(first, records, is_listed)
  local options = { { value = ANY, text = first } }
  for _, record in ipairs(records) do
    if is_listed(record) and #options < MOST_OPTIONS then
      options[#options + 1] = { value = tostring(record.id), text = record.name }
    end
  end
  return options
end

local function count_stepper(most)
  local function button(step, name)
    local count = wish.count + step
    return ui.button({
      icon = step < 0 and "left" or "right",
      label = addon.t(name),
      tooltip = addon.t(name),
      padding_x = 4,
      padding_y = 3,
      disabled = count < 1 or count > most,
      on_click = function() wish.count = count end,
    })
  end
  return { button(-1, "recruit.fewer"), ui.text(addon.t("recruit.count", wish)), button(1, "recruit.more") }
end

local function ground_row(ground)
  return ui.row({
    gap = 6,
    ui.text({
      text = addon.t("draw.points", { points = math.floor(ground.value * 100 + 0.5) }),
      style = "small",
      width = 34,
      align = "end",
      color = ground.value > 0 and "good" or "bad",
    }),
    ui.text({ text = ground.text, style = "small", grow = 1 }),
  })
end

local function cost_of(way)
  local costs = { table.unpack(way.goods) }
  if way.coins > 0 then table.insert(costs, 1, { text = addon.t("coins", way) }) end
  return #costs > 0 and amounts(costs) or addon.t("coins", way)
end

local function way_row(way, asked)
  local envoy = way.envoy and query.people.get({ id = way.envoy })
  local facts = { cost = cost_of(way), days = way.days, expected = way.expected, food = way.food_days_after }
  return ui.row({
    key = way.id,
    gap = 10,
    kit.command_button({
      subject = "settlers",
      verb = "recruit",
      arguments = { way = way.id, count = asked.count, profession = asked.profession, envoy = asked.envoy },
      text = way.name,
      tooltip = way.description,
      width = BUTTON_WIDTH,
    }),
    ui.column({
      grow = 1,
      ui.text({ text = addon.t("recruit.outcome", facts), style = "small", color = "accent" }),
      envoy and ui.text({ text = addon.t("recruit.goes", { name = envoy.name }), style = "small" }),
      way.refusal and ui.text({ text = way.refusal, style = "small", color = "warning" }),
    }),
  })
end

local function under_way(recruiting)
  return ui.row({
    gap = 10,
    ui.text({ text = addon.t("recruit.under_way", recruiting), color = "good", grow = 1 }),
    kit.command_button({
      subject = "settlers",
      verb = "call_off",
      arguments = {},
      text = addon.t("recruit.call_off"),
      tooltip = addon.t("recruit.call_off.meaning"),
    }),
  })
end

return function()
  local recruiting = query.settlers.get({}).recruiting
  local professions =
    options_from(addon.t("recruit.anyone"), kit.all(query.catalog.list, { kind = "professions" }), next)
  local envoys = options_from(
    addon.t("recruit.best"),
    query.people.list({ limit = MOST_OPTIONS }).items,
    function(person) return not kit.is_child(person) end
  )
  local profession = among(professions, wish.profession)
  local asked = {
    count = recruiting and recruiting.count or wish.count,
    profession = profession ~= ANY and profession or nil,
    envoy = tonumber(among(envoys, wish.envoy)),
  }
  local prospects = query.settlers.prospects(asked)
  if #prospects.ways == 0 then return nil end
  return kit.card({
    title = addon.t("recruit"),
    icon = "signpost",
    style = "inset",
    ui.text(addon.t("draw", prospects)),
    ui.column({ kit.map(prospects.grounds, ground_row) }),
    recruiting and under_way(recruiting) or {
      ui.row({
        gap = 6,
        wrap = true,
        count_stepper(prospects.most_asked),
        chooser("profession", professions),
        chooser("envoy", envoys),
      }),
      kit.map(prospects.ways, function(way) return way_row(way, asked) end),
    },
  })
end

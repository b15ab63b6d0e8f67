-- One service, with the terms of its lawful and its grey channel set against each other.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local CHANNELS = { "lawful", "grey" }
local RIVALS = { lawful = "grey", grey = "lawful" }
local LEAST_CAPTION_WIDTH = 92

-- The locale gives `terms.<field>`, and its `.tooltip` and `.reading`. Of all but one, less is better.
local VARIABLES = {
  { field = "access_minutes" },
  { field = "cost" },
  { field = "reliability", is_more_better = true },
  { field = "exposure" },
  { field = "traceability" },
  { field = "obligation" },
}

local function caption_width()
  local captions = kit.map(VARIABLES, function(variable) return addon.t("terms." .. variable.field) end)
  return math.max(LEAST_CAPTION_WIDTH, kit.widest(captions))
end

-- A line of the table. Starting from no width, the two channels get equal shares whatever they hold.
local function line(caption, tooltip, cell)
  return ui.row({
    gap = 8,
    align = "start",
    ui.text({ text = caption, tooltip = tooltip, width = caption_width(), color = "muted" }),
    kit.map(CHANNELS, function(channel) return ui.column({ width = 0, grow = 1, gap = 2, cell(channel) }) end),
  })
end

local function variable_line(service, variable)
  local name = "terms." .. variable.field
  local function cell(channel)
    local terms = service[channel]
    local lead = terms[variable.field] - service[RIVALS[channel]][variable.field]
    local is_better = (variable.is_more_better and lead or -lead) > 0
    return ui.text({
      text = addon.t(name .. ".reading", terms),
      style = is_better and "strong",
      color = is_better and "good",
    })
  end
  return line(addon.t(name), addon.t(name .. ".tooltip"), cell)
end

local function door(terms)
  return {
    ui.text({ text = addon.t("channel." .. terms.channel), style = "label" }),
    kit.linked_text({ { text = terms.name, id = terms.building } }, { style = "strong" }),
  }
end

local function counter(terms)
  return {
    kit.note("clock", terms.hours or addon.t("terms.always"), "ink"),
    kit.note("people", addon.t("terms.queue", terms), "ink"),
    terms.stock and kit.note("crate", addon.t("terms.stock", terms), terms.stock > 0 and "ink" or "bad"),
  }
end

local function request(service, terms, seeker)
  if terms.refusal then return kit.note("ban", terms.refusal, "bad") end
  return kit.command_button({
    subject = "services",
    verb = "request",
    arguments = { person = seeker.person, town = seeker.town, service = service.service, channel = terms.channel },
    text = addon.t("request." .. terms.channel),
    tooltip = addon.t("request.tooltip", terms),
  })
end

---@param service steading.Service
---@param seeker { person: integer, town: integer } Who would ask, and where.
---@return steading.Children
return function(service, seeker)
  return {
    ui.column({
      ui.text({ text = service.name, style = "title" }),
      service.gives and kit.note(service.gives.icon, addon.t("service.gives", service.gives)),
      service.essential and kit.note("heart", addon.t("service.essential")),
    }),
    line("", nil, function(channel) return door(service[channel]) end),
    ui.column({ gap = 3, kit.map(VARIABLES, function(variable) return variable_line(service, variable) end) }),
    line(addon.t("terms.counter"), nil, function(channel) return counter(service[channel]) end),
    line("", nil, function(channel) return request(service, service[channel], seeker) end),
  }
end

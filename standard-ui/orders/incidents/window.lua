-- The window of one incident: what has come up, what can be done, and afterwards how it went.
local addon = require("steading.addon")
local choices = require("incidents.choices")
local feedback = require("giving.feedback")
local input = require("steading.input")
local kit = require("standard.kit")
local lines = require("lines")
local query = require("steading.query")
local status = require("incidents.status")
local ui = require("steading.ui")
local view = require("steading.view")

local WIDTH = 460

-- `id` is the incident that shows, and `person` is whoever the player has chosen to step in.
local shown = addon.state("incident", {})
-- Some incidents give only a few game minutes, which is less than it takes to read the choices.
local hold = kit.hold("incident")

local window = {}

---Opens the window at an incident, or with nil closes it. The world waits while there is a choice to make.
---@param id integer?
function window.open(id)
  shown.id, shown.person = id, nil
  ui.raise_window("incident")
  local incident = id and query.incidents.get({ id = id })
  if incident and incident.state == "open" then return hold.pause() end
  hold.release()
end

---The incident that the window shows.
---@return integer?
function window.subject() return shown.id end

---Puts the window away.
function window.close() window.open(nil) end

local function choose(person) shown.person = person end

-- Each press goes on to the next that is open, and the last closes the window.
local function go_through()
  local open, next_place = query.incidents.list({ open = true }).items, 1
  if #open == 0 and not shown.id then return feedback.confirm(addon.t("incident.none")) end
  for place, incident in ipairs(open) do
    if incident.id == shown.id then next_place = place + 1 end
  end
  window.open(open[next_place] and open[next_place].id)
end

input.action({ id = "incident", title = addon.t("incident.action"), keys = { "i" }, on_press = go_through })

local function outcome(incident)
  return kit.section(addon.t("incident.outcome"), {
    incident.roll and kit.fact("dice", addon.t("incident.roll"), ui.text(incident.roll)),
    incident.outcome and lines.event(incident.outcome) or kit.empty(addon.t("incident.passed")),
  })
end

local function locate_button(incident)
  return kit.icon_button({
    icon = "locate",
    label = addon.t("incident.locate"),
    on_click = function() view.look_at({ x = incident.x, y = incident.y }) end,
  })
end

---The view of the window.
function window.view()
  local incident = shown.id and query.incidents.get({ id = shown.id, person = shown.person })
  if not incident then return nil end
  -- Once someone is on their way, it is no longer the player's choice that counts.
  if incident.state ~= "open" then incident = query.incidents.get({ id = shown.id }) or incident end
  return ui.window({
    title = incident.name,
    width = WIDTH,
    resizable = false,
    on_close = window.close,
    ui.scroll({
      gap = 10,
      lines.event(incident.event),
      ui.row({ justify = "between", status(incident), incident.x and locate_button(incident) }),
      incident.state == "open" and choices(incident, choose, hold.release),
      incident.state == "ended" and outcome(incident),
    }),
  })
end

return window

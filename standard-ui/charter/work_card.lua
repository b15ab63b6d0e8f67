-- One large or great work: what it does, what it costs, and how it stands.
local addon = require("steading.addon")
local effect_list = require("effect_list")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local STATE_COLORS = { shut = "bad", owing = "warning", serving = "good" }

local function listed(stacks)
  return table.concat(kit.map(stacks, function(stack) return stack.text end), " · ")
end

local function stage_in_hand(work)
  for number, stage in ipairs(work.stages) do
    if not stage.is_done then
      return addon.t("work.stage", { name = stage.name, number = number, count = #work.stages })
    end
  end
  return addon.t("state.rising")
end

local function standing(work)
  if work.state_id == "rising" then
    local reading = addon.t("work.progress", { percent = math.floor(work.progress * 100) })
    return kit.meter({ name = stage_in_hand(work), value = work.progress, reading = reading })
  end
  if #work.owed == 0 then return nil end
  local words = addon.t(work.shuts and "work.owing" or "work.shut", { goods = listed(work.owed), when = work.shuts })
  return ui.row({
    gap = 6,
    ui.text({ text = words, color = "bad", grow = 1 }),
    work.event and kit.why_link(work.event),
  })
end

local function small_fact(icon, key, values)
  return kit.fact(
    icon,
    addon.t(key .. ".meaning"),
    ui.text({ text = addon.t(key, values), style = "small", grow = 1 })
  )
end

local function particulars(work)
  local is_built = work.building and work.state_id ~= "rising"
  return {
    ui.text(work.benefit),
    effect_list(work.effects),
    not is_built and small_fact("hammer", "work.cost", { hours = work.labour_hours, goods = listed(work.materials) }),
    #work.upkeep > 0 and small_fact("reload", "work.upkeep", { goods = listed(work.upkeep) }),
    work.proposer and kit.fact("idea", addon.t("work.proposer"), kit.link(work.proposer)),
    standing(work),
  }
end

local function actions(work)
  if not work.building then
    return kit.command_button({
      subject = "works",
      verb = "begin",
      arguments = { work = work.id },
      text = addon.t("begin"),
      label = addon.t("begin.label", work),
      tooltip = addon.t("begin.tooltip"),
    })
  end
  return {
    ui.text({ text = addon.t("state." .. work.state_id), style = "small", color = STATE_COLORS[work.state_id] }),
    kit.icon_button({
      icon = "locate",
      label = addon.t("show.label", { text = work.name }),
      on_click = function() kit.show(work.building) end,
    }),
  }
end

local work_card = {}

---@param work table As `works.list` gives it.
---@return steading.Widget
function work_card.whole(work)
  return kit.card({
    key = work.building or work.id,
    style = "inset",
    title = work.name,
    icon = work.icon,
    actions = actions(work),
    particulars(work),
    work.obstacle and ui.text({ text = work.obstacle, style = "small", color = "warning" }),
  })
end

---The view in a building's inspector.
---@param props { building: integer }
function work_card.of_building(props)
  local work = query.works.get({ building = props.building })
  return work and kit.section(addon.t(work.is_great and "work.great" or "work.large"), particulars(work))
end

return work_card

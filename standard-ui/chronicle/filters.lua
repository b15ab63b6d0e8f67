-- Which events the chronicle shows, and the controls that choose them.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local FILTERS = {
  { id = "all" },
  { id = "notable", notable = true },
  { id = "great", tier = "foreground" },
  { id = "landmarks", landmark = true },
  { id = "incidents", kind = "incident.*", about = { "incidents" } },
  { id = "talk", kind = "social.conversation" },
  { id = "kindness", kind = "social.support" },
  { id = "quarrels", kind = "social.disagreement" },
  { id = "bonds", kind = "bond.*" },
  { id = "gatherings", kind = "gathering.*" },
  { id = "births", kind = "person.born" },
  { id = "illness", kind = "person.ill", about = { "ailments" } },
  { id = "deaths", kind = "person.died" },
  { id = "people", kind = "person.*" },
  { id = "families", kind = "household.*" },
  { id = "work", kind = "project.*" },
  { id = "roads", kind = "road.*" },
  { id = "ruins", kind = "building.*" },
  { id = "stores", kind = "goods.*" },
  { id = "harvests", kind = "harvest.*" },
  { id = "animals", kind = "animal.*", about = { "animals" } },
  { id = "fires", kind = "fire.*" },
  { id = "fights", kind = "fight.*", about = { "beasts", "dialogues" } },
  { id = "expeditions", kind = "party.*", about = { "sites", "beasts" } },
  { id = "finds", kind = "site.*", about = { "sites" } },
  { id = "quests", kind = "quest.*", about = { "quests" } },
  { id = "deeds", kind = "deed.*", about = { "deeds" } },
  { id = "caravans", kind = "caravan.*", about = { "towns" } },
  { id = "debts", kind = "debt.*", about = { "towns" } },
  { id = "fortunes", kind = "settlement.*" },
}

local offered, options

-- Read outside the view, which would otherwise run again whenever the rules' cost changed.
local function read_filters()
  offered = kit.map(
    FILTERS,
    function(filter) return (not filter.about or kit.has_content(filter.about)) and filter end
  )
  for _, rules in ipairs(kit.all(query.rules.list)) do
    local kind = rules.id .. "/*"
    local name = addon.name_of(rules.id) or rules.id
    if #rules.event_kinds > 0 then table.insert(offered, { id = kind, kind = kind, name = name }) end
  end
  options = kit.map(
    offered,
    function(filter) return { value = filter.id, text = filter.name or addon.t("filter." .. filter.id) } end
  )
end

read_filters()
events.on("app.reloaded", read_filters)

local choice = addon.state("filter", { id = "all", is_about_selection = false })

local filters = {}

local function chosen()
  for _, filter in ipairs(offered) do
    if filter.id == choice.id then return filter end
  end
  return FILTERS[1]
end

local function about() return choice.is_about_selection and view.selection()[1] or nil end

---The arguments for `query.history.list`, and a name that changes whenever they do.
---@return table arguments
---@return string subject
function filters.current()
  local filter, id = chosen(), about()
  return { kind = filter.kind, notable = filter.notable, landmark = filter.landmark, tier = filter.tier, about = id },
    ("%s %s"):format(filter.id, id)
end

---Whether talk and news are shown together, so that the one could bury the other.
---@return boolean
function filters.is_mixed() return chosen().id == "all" end

---What would fill the chronicle, when nothing passes the filter.
---@return string
function filters.why_empty()
  if about() then return addon.t("empty.selection") end
  local filter = chosen()
  return filter.name and addon.t("empty.package", filter) or addon.t("empty." .. filter.id)
end

---The controls that choose the filter.
---@return steading.Children
function filters.controls()
  local has_selection = #view.selection() > 0
  return {
    ui.checkbox({
      label = addon.t("about"),
      tooltip = addon.t(has_selection and "about.tooltip" or "about.disabled"),
      value = choice.is_about_selection,
      disabled = not has_selection,
      on_change = function(value) choice.is_about_selection = value end,
    }),
    ui.select({
      label = addon.t("filter"),
      tooltip = addon.t("filter.tooltip"),
      width = 116,
      value = chosen().id,
      options = options,
      on_change = function(id) choice.id = id end,
    }),
  }
end

return filters

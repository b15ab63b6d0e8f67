-- The selected node: what it says, what it does, and the ways on from it.
local addon = require("steading.addon")
local dev = require("steading.dev")
local fields = require("dev.kit.fields")
local kit = require("standard.kit")
local shelf = require("shelf")
local showing = require("showing")
local ui = require("steading.ui")

local function code(text) return ui.text({ text = text, style = "code" }) end

-- The graph names only the kind of condition that an edge waits on. The rest is in the content, in the same order.
local function way_of(written, edge, position)
  local listed = (written.ways or written.branches)[position]
  if listed then return listed end
  local id, outcome = edge.label:match("^(%S+) ?(.*)$")
  for _, option in ipairs(written.options or {}) do
    if option.id == id then return option[outcome] or option, option end
  end
  return edge.label == "deadline" and written.deadline or {}
end

local function terms_of(way)
  return kit.map(
    { "when", "unless", "check", "traits", "effects" },
    function(name) return way[name] and next(way[name]) and code(name .. " " .. fields.inline(way[name])) end
  )
end

local function waiting_line(edge, when)
  local wanted = when and when[edge.waiting_on]
  local condition = wanted == nil and edge.waiting_on or edge.waiting_on .. " = " .. fields.inline(wanted)
  return ui.text({ text = addon.t("way.waiting", { condition = condition }), style = "label", color = "warning" })
end

local function way_entry(written, edge, position)
  local way, option = way_of(written, edge, position)
  return ui.column({
    gap = 2,
    padding_y = 2,
    ui.button({
      label = addon.t("way", edge),
      tooltip = addon.t("way.tooltip", edge),
      justify = "start",
      padding_x = 6,
      padding_y = 2,
      on_click = function() showing.seek(edge.to) end,
      code(addon.t("way", edge)),
    }),
    edge.waiting_on and waiting_line(edge, (option or way).when),
    way.says and ui.text({ text = way.says, style = "small" }),
    way.hours and code(addon.t("way.hours", { hours = way.hours })),
    terms_of(way),
  })
end

local function ending_of(written) return written.ends and tostring(written.ends) or "none" end

local function details(node, written)
  local sayings = type(written.says) == "table" and written.says or { node.text }
  local effects = kit.map(written.effects, function(effect) return code(fields.inline(effect)) end)
  local ways = kit.map(node.edges, function(edge, position) return way_entry(written, edge, position) end)
  return {
    ui.text({ text = addon.t("node.state", { state = node.state, ends = ending_of(written) }), style = "small" }),
    kit.map(sayings, function(text) return ui.text({ text = text, style = "story" }) end),
    written.goal and kit.section(addon.t("node.goal"), ui.text({ text = written.goal, style = "story" })),
    #effects > 0 and kit.section(addon.t("node.effects"), effects),
    #ways > 0 and kit.section(addon.t("node.ways"), ways),
  }
end

return function(props)
  local story = shelf.by_key[props.story]
  local nodes = assert(dev.story_graph({ kind = story.kind, id = story.id })).nodes
  return {
    ui.select({
      label = addon.t("node.pick"),
      tooltip = addon.t("node.pick"),
      value = props.node,
      options = kit.map(nodes, function(node) return { value = node.id, text = node.id } end),
      on_change = showing.seek,
    }),
    kit.map(nodes, function(node) return node.id == props.node and details(node, story.written[node.id]) end),
  }
end

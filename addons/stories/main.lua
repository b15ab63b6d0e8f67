-- A window on one quest or dialogue: its graph, and beside that the tabs that read and arrange it.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local legend = require("legend")
local shelf = require("shelf")
local showing = require("showing")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")
local view = require("steading.view")
local viewport = require("viewport")

local WIDTH, HEIGHT, SIDE_WIDTH = 1000, 600, 270
-- What the screen's margins, the window's padding, the gap and the scroll bar take of the width.
local TRIM = 60
local TABS = "dev.stories.tabs"

local function controls(story)
  return ui.row({
    gap = 12,
    wrap = true,
    ui.select({
      label = addon.t("story"),
      tooltip = addon.t("story"),
      width = 320,
      value = story.key,
      options = kit.map(shelf.all, function(each) return { value = each.key, text = each.title } end),
      on_change = showing.choose,
    }),
    ui.checkbox({
      label = addon.t("follow"),
      tooltip = addon.t("follow.tooltip"),
      value = showing.is_following(),
      on_change = showing.follow,
    }),
    ui.row({ grow = 1, gap = 10, justify = "end", legend() }),
  })
end

local function body()
  local story = showing.story()
  local graph = story and dev.story_graph({ kind = story.kind, id = story.id })
  if not story or not graph then return kit.empty(addon.t("none")) end
  local room = math.min(WIDTH, view.size().width) - SIDE_WIDTH - TRIM
  local focus = showing.focus(story, graph)
  local props = { story = story.key, node = focus.selected }
  return {
    controls(story),
    ui.row({
      grow = 1,
      gap = 10,
      align = "stretch",
      viewport(story, graph, focus, room),
      ui.column({ width = SIDE_WIDTH, gap = 6, kit.tabs({ slot = TABS, props = props, subject = story.key }) }),
    }),
  }
end

-- Each tab is a view of its own, so villagers walking about do not redraw the graph.
ui.declare_slot({
  name = TABS,
  description = "Beside the graph of a story.",
  props = { story = "Its kind and id, such as quests/summons.", node = "The id of the selected node." },
})
for order, id in ipairs({ "node", "quest", "flags" }) do
  ui.contribute({ slot = TABS, id = id, title = addon.t(id), order = order, view = require("tabs." .. id) })
end

local window = tool({
  icon = "signpost",
  key = "f7",
  width = WIDTH,
  height = HEIGHT,
  body = body,
  on_open = showing.open,
  on_close = showing.close,
})
if window.is_open() then showing.open() end

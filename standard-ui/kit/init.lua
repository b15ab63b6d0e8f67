-- The components that the standard interface is made of, gathered under one name.
-- They run in the caller's Lua state and have no locale of their own, so they take their words as arguments.
local cards = require("cards")
local keys = require("keys")
local links = require("links")
local paging = require("paging")
local rows = require("rows")
local sizes = require("sizes")
local tabs = require("tabs")

return {
  all = paging.all,
  as_query = paging.as_query,
  card = cards.card,
  chart = require("chart"),
  empty = require("empty"),
  event_mark = require("event_mark"),
  fact = cards.fact,
  household_mark = require("household_mark"),
  icon_button = require("icon_button"),
  is_child = require("is_child"),
  is_compact = sizes.is_compact,
  is_narrow = sizes.is_narrow,
  is_players = require("is_players"),
  key_name = keys.key_name,
  link = links.link,
  linked_text = links.linked_text,
  links = links.links,
  list = require("list"),
  map = require("map"),
  meter = require("meter"),
  open_tab = tabs.open_tab,
  page = paging.page,
  pager = paging.pager,
  person_row = rows.person_row,
  place_row = rows.place_row,
  priority = require("priority"),
  section = cards.section,
  show = links.show,
  side_room = sizes.side_room,
  side_width = sizes.side_width,
  sortable_table = require("sortable_table"),
  tabs = tabs.tabs,
  toolbar_button = require("toolbar_button"),
  why_button = require("why_button"),
  window_size = sizes.window_size,
  with_key = keys.with_key,
}

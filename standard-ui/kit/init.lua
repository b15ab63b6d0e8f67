-- The components that the standard interface is made of, gathered under one name.
-- They run in the caller's Lua state and have no locale of their own, so they take their words as arguments.
local cards = require("cards")
local links = require("links")
local paging = require("paging")
local rows = require("rows")
local sizes = require("sizes")

return {
  card = cards.card,
  empty = require("empty"),
  fact = cards.fact,
  icon_button = require("icon_button"),
  is_compact = sizes.is_compact,
  link = links.link,
  linked_text = links.linked_text,
  links = links.links,
  map = require("map"),
  meter = require("meter"),
  page = paging.page,
  pager = paging.pager,
  person_row = rows.person_row,
  place_row = rows.place_row,
  priority = require("priority"),
  section = cards.section,
  show = links.show,
  side_width = sizes.side_width,
  sortable_table = require("table"),
  tabs = require("tabs"),
}

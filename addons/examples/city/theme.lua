-- Dark glass and neon, as on a phone at night.
local addon = require("steading.addon")
local ui = require("steading.ui")

local function color(shade) return { light = shade, dark = shade } end

local function flat(fill, border) return { fill = fill, border = border, radius = 3 } end

ui.declare_theme({
  id = "night_mode",
  title = addon.t("theme"),
  is_default = true,
  colors = {
    ink = color("#e4ebf2"),
    muted = color("#9aa9ba"),
    link = color("#5fd8ec"),
    accent = color("#f5c542"),
    good = color("#6fdc98"),
    warning = color("#ffab52"),
    bad = color("#ff7c96"),
    cool = color("#7fb4ff"),
    line = color("#34404f"),
  },
  backgrounds = {
    parchment = flat("#18202b", "#3a4a5e"),
    wood = flat("#0e131b", "#273343"),
    inset = flat("#7fa4d014", "#7fa4d028"),
    tag = flat("#0a0e14dc", "#0a0e1400"),
    error = flat("#33161f", "#ff7c96"),
    normal = flat("#263242", "#475a72"),
    normal_selected = flat("#12505e", "#3cc4dc"),
    primary = flat("#a1246a", "#e0529f"),
    primary_selected = flat("#75194d", "#e0529f"),
    quiet_selected = flat("#3cc4dc30", "#3cc4dcb0"),
    tab = flat("#7fa4d018", "#00000000"),
    tab_selected = flat("#12505e", "#3cc4dc"),
    field = flat("#0c1118", "#475a72"),
    title_bar = flat("#0c1118", "#273343"),
    track = flat("#7fa4d030", "#7fa4d020"),
    veil = { fill = "#04070cb0" },
  },
})

-- Packages run in the game's sandbox: Lua 5.3 with no globals of its own.
std = "lua53"
max_line_length = 120
exclude_files = { "node_modules/", "dist/", "api-reference/" }

files["**/*_spec.lua"] = { read_globals = { "describe", "it", "before_each" } }

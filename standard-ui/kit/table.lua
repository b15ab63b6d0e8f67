-- For `require("standard.kit.table")`. The kit cannot use this name itself, since plain "table" is Lua's own library.
return require("sortable_table")

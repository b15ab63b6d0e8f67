-- What has happened at a building.
local history = require("history")

return function(props) return history(props.building) end

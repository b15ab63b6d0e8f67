-- What has happened to someone.
local history = require("history")

return function(props) return history(props.person) end

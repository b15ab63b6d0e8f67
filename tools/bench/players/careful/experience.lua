-- What a player who has read the manual would answer, best first, by the choice's id.
return {}

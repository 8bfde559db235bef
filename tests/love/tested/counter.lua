local count = 0
return { add = function() count = count + 1 end, get = function() return count end }

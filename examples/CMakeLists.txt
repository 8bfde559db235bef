foreach(name coins wrecker)
  coinop_add_game(${name} ${name}.cpp ASSETS assets)
  coinop_own(${name})
endforeach()

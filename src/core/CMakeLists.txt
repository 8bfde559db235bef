coinop_module(core USES os LIBRARIES xxhash json)
# A game's own code must compute as the engine does, or it would not repeat from one machine to the next.
target_compile_options(coinop_core PUBLIC ${COINOP_ARITHMETIC})
target_link_libraries(coinop_core PUBLIC coinop_maths)

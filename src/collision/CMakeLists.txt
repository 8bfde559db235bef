coinop_module(collision USES draw)
target_compile_options(coinop_collision PRIVATE -fno-tree-slp-vectorize)

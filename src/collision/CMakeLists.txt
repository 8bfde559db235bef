coinop_module(collision USES core image)
target_compile_options(coinop_collision PRIVATE -fno-tree-slp-vectorize)

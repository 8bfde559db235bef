coinop_module(collision USES core image)
# GCC's SLP vectoriser pairs up arguments through the stack, which stalls the processor.
target_compile_options(coinop_collision PRIVATE -fno-tree-slp-vectorize)

// All that musl's fma needs from its header of atomic operations.
#pragma once

#define a_clz_64 __builtin_clzll

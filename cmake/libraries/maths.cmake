# Links musl's maths functions into every program, in place of the C library's.
#
# IEEE 754 fixes the result of sqrt, fmod and the rounding functions, but not of sin, pow and the like. Their last bit
# differs between C libraries, and glibc even picks among versions by processor. musl's are plain C, and give the same
# bits wherever doubles do. The engine, Box2D, LuaJIT and a game's own std::sin all reach these.

set(functions acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf exp exp10 exp2 expm1 hypot lgamma log log10
  log1p log2 pow sin sincos sinh tan tanh tgamma)
set(helpers __cos __cosdf __sin __sindf __tan __tandf __rem_pio2 __rem_pio2f __rem_pio2_large __expo2 __expo2f
  __math_divzero* __math_invalid __math_invalidf __math_?flow* exp*_data log*_data pow*_data lgamma_r lgammaf_r signgam)
list(TRANSFORM functions APPEND f OUTPUT_VARIABLE float_functions)
set(files ${functions} ${float_functions} ${helpers})
if(MINGW)
  # IEEE 754 fixes these results too, but MinGW's own functions round more than once.
  list(APPEND files x86_64/sqrt fma fmaf)
endif()
list(TRANSFORM files REPLACE ".+" "src/math/\\0.c")

# glibc's math.h declares names that musl uses for other things, so musl's own is used, without the rest of its headers.
configure_file(${musl_source}/include/math.h ${musl_source}/src/math/include/math.h COPYONLY)
coinop_library(musl ${musl_source} SOURCES ${files}
  PRIVATE_INCLUDES ${PROJECT_SOURCE_DIR}/cmake/shims/musl src/math/include src/internal arch/generic
  # Hidden symbols are not exported, so the system's shared libraries keep the system's functions. On ARM64, musl would
  # choose to fuse multiply-adds by the macros.
  OPTIONS -fvisibility=hidden -ffreestanding -fbuiltin -fno-math-errno -frounding-math -U__FP_FAST_FMA -U__FP_FAST_FMAF)

# Linking the whole archive makes it win wherever the C library stands on the command line. MinGW's math.h would inline
# float functions as calls of the double ones.
coinop_library(maths "" USES "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_NAME:coinop_musl>>"
  DEFINES $<$<BOOL:${MINGW}>:__CRT__NO_INLINE>)

# Builds libzip, with Deflate alone and no ciphers.
block()
  set(ZIP_STATIC 1)
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
  configure_file(${zip_source}/cmake-zipconf.h.in ${zip_source}/lib/zipconf.h)

  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(feature FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL UNISTD_H)
    set(HAVE_${feature} 1)
  endforeach()
  if(NOT WIN32)
    set(HAVE_LOCALTIME_R 1)
  endif()
  configure_file(${zip_source}/cmake-config.h.in ${zip_source}/lib/private/config.h)

  # Each error's kind and message are in a comment beside its number, as in "#define ZIP_ER_SEEK 4 /* S Seek error */".
  set(pattern "^#define ZIP_ER_.*/\\* ([NSZ]) (.*) \\*/$")
  file(STRINGS ${zip_source}/lib/zip.h errors REGEX "${pattern}")
  list(LENGTH errors count)
  list(TRANSFORM errors REPLACE "${pattern}" "\"\\2\"" OUTPUT_VARIABLE messages)
  list(TRANSFORM errors REPLACE "${pattern}" "\\1" OUTPUT_VARIABLE kinds)
  list(JOIN messages ", " messages)
  list(JOIN kinds ", " kinds)
  file(CONFIGURE OUTPUT ${zip_source}/lib/zip_err_str.c CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {@messages@};
const int _zip_err_type[] = {@kinds@};
const int _zip_nerr_str = @count@;
]])
endblock()

if(WIN32)
  set(others "mkstempm|random_unix|source_file_stdio_named")
else()
  set(others ".*win32.*")
endif()
coinop_library(zip ${zip_source} SOURCES lib/*.c INCLUDES lib PRIVATE_INCLUDES lib/private
  EXCLUDE "zip_(algorithm_(bzip2|xz)|crypto_.*|.*winzip_aes.*|random_uwp|${others})"
  PRIVATE_DEFINES _FILE_OFFSET_BITS=64 USES coinop_zlib)

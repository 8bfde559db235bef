# Builds Box2D from its pinned source. Its arithmetic decides how a run turns out, so every build of Coinop must have the
# same version and the same compiler flags.
include(FetchContent)

# Debian and its relatives carry the unchanged release archive. Their mirrors come first, so that a machine that can
# install packages can also build.
execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)pool/$(COMPONENT)"
  OUTPUT_VARIABLE pools ERROR_QUIET)
string(REGEX MATCHALL "https?://[^\n]+" urls "${pools}")
list(REMOVE_DUPLICATES urls)
list(TRANSFORM urls APPEND /b/box2d/box2d_2.4.1.orig.tar.gz)

FetchContent_Declare(coinop_box2d
  URL ${urls} https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  URL_HASH SHA256=d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
  PATCH_COMMAND patch -p1 -i ${CMAKE_CURRENT_LIST_DIR}/patches/box2d-null-timer.patch
  # This folder has no CMakeLists.txt, which keeps Box2D's own targets and install rules out of the build.
  SOURCE_SUBDIR include)
FetchContent_MakeAvailable(coinop_box2d)

file(GLOB_RECURSE sources ${coinop_box2d_SOURCE_DIR}/src/*.cpp)
add_library(coinop_box2d STATIC ${sources})
target_include_directories(coinop_box2d SYSTEM PUBLIC $<BUILD_INTERFACE:${coinop_box2d_SOURCE_DIR}/include>
  PRIVATE ${coinop_box2d_SOURCE_DIR}/src)
# Its assertions stay on, so that a misuse that Coinop fails to catch stops the game instead of corrupting memory.
target_compile_options(coinop_box2d PRIVATE -O2 -UNDEBUG -ffp-contract=off -fno-sanitize=all -w)
set_target_properties(coinop_box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
coinop_use_ccache(coinop_box2d)
set_property(GLOBAL APPEND PROPERTY COINOP_MODULES coinop_box2d)

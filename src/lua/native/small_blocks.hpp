// The allocator of a Lua state. A game makes and drops thousands of small tables in each frame, and LuaJIT's own
// allocator spends up to a fifth of such a frame on splitting and merging their blocks, and on the cache misses that
// follow from scattering them.
//
// Here each small block comes from a page that holds blocks of one size, and each page from a region. Lua says how
// large a block is when it frees it, so a block needs no header, and its page is found by rounding its address down.
// Large blocks, and the regions themselves, come from another allocator.
#pragma once

#include <lua.hpp>

#include <array>
#include <cstddef>

#include "os/non_copyable.hpp"

namespace coinop::lua {

class SmallBlocks : NonCopyable {
 public:
  static constexpr std::size_t max_small_bytes = 1024;

  SmallBlocks(lua_Alloc source, void* source_data) : source_(source), source_data_(source_data) {}

  // A lua_Alloc, whose first argument is a SmallBlocks. Regions that are in use, or are kept in reserve, go only when
  // their source does.
  static void* reallocate(void* self, void* block, std::size_t old_bytes, std::size_t new_bytes);

 private:
  struct FreeBlock;
  struct Slab;
  // Slabs that have some blocks free, and some in use.
  struct SlabList {
    void push(Slab& slab);
    void remove(const Slab& slab);
    // Returns true if that was the slab's last block in use. The slab is then in no list.
    bool take_back(Slab& slab, void* block);

    Slab* first = nullptr;
  };
  struct SizeClass {
    FreeBlock* ready = nullptr;  // taken from one page, which counts them as in use
    SlabList pages;
  };

  SizeClass& size_class(std::size_t bytes);
  void* allocate(std::size_t bytes);
  void release(void* block, std::size_t bytes);
  [[gnu::noinline]] void* resize(void* block, std::size_t old_bytes, std::size_t new_bytes);
  [[gnu::noinline]] bool refill(SizeClass& sizes, std::size_t bytes);
  Slab* new_page(std::size_t block_bytes);
  [[gnu::noinline]] void release_page(Slab& page);
  Slab* new_region();

  lua_Alloc source_;
  void* source_data_;
  std::array<SizeClass, max_small_bytes / 8 + 1> size_classes_{};
  SlabList regions_;
  SlabList empty_regions_;
  std::size_t region_count_ = 0;  // this includes the empty ones
  std::size_t empty_region_count_ = 0;
};

}  // namespace coinop::lua

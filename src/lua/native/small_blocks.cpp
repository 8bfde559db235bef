#include "lua/native/small_blocks.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <new>
#include <utility>

namespace coinop::lua {
namespace {

constexpr std::size_t page_bytes = 16U << 10U;
constexpr std::size_t pages_in_region = 64;
constexpr std::size_t slab_header_bytes = 64;  // a cache line
// The page that is added leaves room to align the others.
constexpr std::size_t region_bytes = slab_header_bytes + (pages_in_region + 1) * page_bytes;
// Lua's heap halves and doubles in every cycle of the collector, and memory that is returned costs page faults to get
// back. So this many empty regions are kept, and two more for each region in use.
constexpr std::size_t least_spare_regions = 4;

// Sizes go up in steps of 8 bytes, which is LuaJIT's alignment, and above 256 in steps of 64.
std::size_t block_bytes_for(std::size_t bytes) {
  const std::size_t mask = bytes <= 256 ? 7 : 63;
  return (bytes + mask) & ~mask;
}

std::size_t offset_in_page(const void* address) { return reinterpret_cast<std::uintptr_t>(address) % page_bytes; }

}  // namespace

struct SmallBlocks::FreeBlock {
  FreeBlock* next;
};

// The header of a page, whose blocks are Lua's, or of a region, whose blocks are pages.
struct SmallBlocks::Slab {
  // Links the blocks in the order of their addresses, so that objects that are made together lie together.
  Slab(char* blocks, std::size_t block_bytes, std::size_t count, Slab* region) : region(region), capacity(count) {
    static_assert(sizeof(Slab) <= slab_header_bytes);
    for (std::size_t index = count; index-- > 0;) free = new (blocks + index * block_bytes) FreeBlock{free};
  }

  FreeBlock* free = nullptr;
  Slab* previous = nullptr;
  Slab* next = nullptr;
  Slab* region;  // of a page
  std::size_t capacity;
  std::size_t used = 0;
};

void SmallBlocks::SlabList::push(Slab& slab) {
  slab.previous = nullptr;
  slab.next = std::exchange(first, &slab);
  if (slab.next != nullptr) slab.next->previous = &slab;
}

void SmallBlocks::SlabList::remove(const Slab& slab) {
  (slab.previous != nullptr ? slab.previous->next : first) = slab.next;
  if (slab.next != nullptr) slab.next->previous = slab.previous;
}

inline bool SmallBlocks::SlabList::take_back(Slab& slab, void* block) {
  if (slab.free == nullptr) push(slab);
  slab.free = new (block) FreeBlock{slab.free};
  if (--slab.used > 0) return false;
  remove(slab);
  return true;
}

inline SmallBlocks::SizeClass& SmallBlocks::size_class(std::size_t bytes) {
  return size_classes_[block_bytes_for(bytes) / 8];
}

inline void* SmallBlocks::allocate(std::size_t bytes) {
  if (bytes > max_small_bytes) return source_(source_data_, nullptr, 0, bytes);
  SizeClass& sizes = size_class(bytes);
  if (sizes.ready == nullptr && !refill(sizes, bytes)) return nullptr;
  FreeBlock* block = std::exchange(sizes.ready, sizes.ready->next);
  __builtin_prefetch(sizes.ready);
  return block;
}

inline void SmallBlocks::release(void* block, std::size_t bytes) {
  if (bytes > max_small_bytes) {
    source_(source_data_, block, bytes, 0);
    return;
  }
  Slab& page = *reinterpret_cast<Slab*>(static_cast<char*>(block) - offset_in_page(block));
  if (size_class(bytes).pages.take_back(page, block)) release_page(page);
}

void* SmallBlocks::reallocate(void* self, void* block, std::size_t old_bytes, std::size_t new_bytes) {
  auto& blocks = *static_cast<SmallBlocks*>(self);
  if (block == nullptr) return new_bytes > 0 ? blocks.allocate(new_bytes) : nullptr;
  if (new_bytes > 0) return blocks.resize(block, old_bytes, new_bytes);
  blocks.release(block, old_bytes);
  return nullptr;
}

void* SmallBlocks::resize(void* block, std::size_t old_bytes, std::size_t new_bytes) {
  if (std::min(old_bytes, new_bytes) > max_small_bytes) return source_(source_data_, block, old_bytes, new_bytes);
  if (block_bytes_for(old_bytes) == block_bytes_for(new_bytes)) return block;
  void* moved = allocate(new_bytes);
  if (moved == nullptr) return nullptr;
  std::memcpy(moved, block, std::min(old_bytes, new_bytes));
  release(block, old_bytes);
  return moved;
}

// Takes all the free blocks of one page, so that `allocate` never has to touch a page's header.
bool SmallBlocks::refill(SizeClass& sizes, std::size_t bytes) {
  Slab* page = sizes.pages.first;
  if (page != nullptr) sizes.pages.remove(*page);
  if (page == nullptr) page = new_page(block_bytes_for(bytes));
  if (page == nullptr) return false;
  page->used = page->capacity;
  sizes.ready = std::exchange(page->free, nullptr);
  return true;
}

SmallBlocks::Slab* SmallBlocks::new_page(std::size_t block_bytes) {
  Slab* region = regions_.first != nullptr ? regions_.first : new_region();
  if (region == nullptr) return nullptr;
  char* memory = reinterpret_cast<char*>(std::exchange(region->free, region->free->next));
  if (++region->used == region->capacity) regions_.remove(*region);
  return new (memory)
      Slab(memory + slab_header_bytes, block_bytes, (page_bytes - slab_header_bytes) / block_bytes, region);
}

void SmallBlocks::release_page(Slab& page) {
  Slab& region = *page.region;
  if (!regions_.take_back(region, &page)) return;
  empty_regions_.push(region);
  ++empty_region_count_;
  while (empty_region_count_ > least_spare_regions + 2 * (region_count_ - empty_region_count_)) {
    Slab* surplus = empty_regions_.first;
    empty_regions_.remove(*surplus);
    --empty_region_count_;
    --region_count_;
    source_(source_data_, surplus, region_bytes, 0);
  }
}

// Also puts the region in `regions_`.
SmallBlocks::Slab* SmallBlocks::new_region() {
  Slab* region = empty_regions_.first;
  if (region != nullptr) {
    empty_regions_.remove(*region);
    --empty_region_count_;
  } else {
    auto* memory = static_cast<char*>(source_(source_data_, nullptr, 0, region_bytes));
    if (memory == nullptr) return nullptr;
    char* beyond = memory + slab_header_bytes + page_bytes;
    region = new (memory) Slab(beyond - offset_in_page(beyond), page_bytes, pages_in_region, nullptr);
    ++region_count_;
  }
  regions_.push(*region);
  return region;
}

}  // namespace coinop::lua

#include "core/inspection_registry.hpp"

#include <algorithm>
#include <mutex>

#include "os/runtime.hpp"

namespace coinop {
namespace {

thread_local InspectionRegistry* current_registry = nullptr;
// One lock guards every list, because an object may be destroyed on another thread than the one that created it.
std::recursive_mutex list_mutex;

}  // namespace

void Census::add(std::string_view name, std::size_t count) {
  auto row = std::ranges::find_if(rows, [name](const auto& other) { return other.first == name; });
  if (row == rows.end()) row = rows.emplace(row, name, 0);
  row->second += count;
}

void Census::add(const std::type_info& kind, std::size_t count) {
  const std::string name = os::type_name(kind);
  add(name.substr(name.substr(0, name.find('<')).rfind(':') + 1), count);
}

Inspected::Inspected() {
  if (current_registry != nullptr) link_before(current_registry->sentinel_);
}

Inspected& Inspected::operator=(Inspected&& other) noexcept {
  if (this == &other) return *this;
  unlink();
  link_before(other);
  other.unlink();
  return *this;
}

Inspected::~Inspected() { unlink(); }

void Inspected::outline(const Canvas& world, float pixel) const {
  describe_shapes([&](const DebugShape& shape) { debug_shape_painter(world, shape, pixel); });
}

void Inspected::link_before(Inspected& other) {
  const std::scoped_lock lock(list_mutex);
  next_ = &other;
  previous_ = std::exchange(other.previous_, this);
  previous_->next_ = this;
}

void Inspected::unlink() {
  const std::scoped_lock lock(list_mutex);
  previous_->next_ = next_;
  next_->previous_ = previous_;
  previous_ = next_ = this;
}

InspectionRegistry::Scope::Scope(InspectionRegistry* registry) : ScopedValue(current_registry, registry) {}

// The sentinel is an Inspected too, so its constructor has put it in the registry of any enclosing session.
InspectionRegistry::InspectionRegistry() { sentinel_.unlink(); }

void InspectionRegistry::each(Callback<void(const Inspected&)> visit) const {
  const std::scoped_lock lock(list_mutex);
  for (const Inspected* member = sentinel_.next_; member != &sentinel_; member = member->next_) visit(*member);
}

}  // namespace coinop

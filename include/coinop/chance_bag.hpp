/// @file
/// Random choices without long streaks. See docs/kit.md.
#pragma once

#include <vector>

#include "coinop/error.hpp"
#include "coinop/random.hpp"

namespace coinop {

/// A shuffle bag: it draws items without replacement, and refills when it is empty. For example,
/// `{{"gem", 1}, {"coin", 3}}` yields exactly one gem in each round of four draws.
template <class T>
class ChanceBag {
 public:
  /// One kind of item in the bag.
  struct Share {
    T value;    ///< What next() returns for this item.
    int count;  ///< How many of it a full bag holds.
  };

  /// Makes a full bag. Throws if a count is negative, or if the total is 0 or more than a billion.
  explicit ChanceBag(std::vector<Share> shares) : shares_(std::move(shares)), drawn_(shares_.size()) {
    for (const Share& share : shares_) {
      if (share.count < 0 || share.count > max_size - size_)
        throw Error("a chance bag's counts are from 0 to a billion in all");
      size_ += share.count;
    }
    if (size_ == 0) throw Error("a chance bag needs something in it");
    left_ = size_;
  }
  /// Makes a full bag from a braced list, with the same checks.
  ChanceBag(std::initializer_list<Share> shares) : ChanceBag(std::vector<Share>(shares)) {}

  /// Draws one item, refilling the bag first if it is empty. The reference is valid as long as the bag.
  const T& next(Random& random) {
    if (left_ == 0) refill();
    int ticket = random.integer(0, --left_);
    std::size_t index = 0;
    for (; ticket >= shares_[index].count - drawn_[index]; ++index) ticket -= shares_[index].count - drawn_[index];
    ++drawn_[index];
    return shares_[index].value;
  }
  /// Puts every drawn item back, which starts a new round.
  void refill() {
    std::ranges::fill(drawn_, 0);
    left_ = size_;
  }
  /// Returns the number of draws before the next refill.
  int left() const { return left_; }

 private:
  static constexpr int max_size = 1'000'000'000;

  std::vector<Share> shares_;
  std::vector<int> drawn_;
  int size_ = 0;
  int left_ = 0;
};

}  // namespace coinop

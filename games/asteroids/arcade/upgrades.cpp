#include "asteroids/arcade/upgrades.hpp"

#include <utility>

namespace asteroids {

// The whole deck is shuffled, so that two runs of one seed are dealt the same cards wherever both have room for them.
Offer deal(const Loadout& loadout, coinop::Random& random) {
  std::array deck = cards;
  for (int last = static_cast<int>(deck.size()) - 1; last > 0; --last)
    std::swap(deck.at(last), deck.at(random.integer(0, last)));
  Offer offer;
  for (const Card& card : deck) {
    if (offer.count < std::ssize(offer.upgrades) && loadout.level(card.upgrade) < card.most)
      offer.upgrades.at(offer.count++) = card.upgrade;
  }
  offer.chosen = offer.count / 2;
  offer.is_taken = offer.count == 0;
  return offer;
}

}  // namespace asteroids

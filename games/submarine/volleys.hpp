// What a boss lets loose in each attack, and when.
#pragma once

#include "submarine/boss.hpp"

namespace submarine {

struct Volleys {
  float seconds = 0;  // the whole strike, or 0 if it ends when the boss has crossed the screen
  int count = 0;
  float gap = 0;
  void (*loose)(const Boss& boss, Sea& sea, int index) = nullptr;
};

Volleys volleys_of(Attack attack);

}  // namespace submarine

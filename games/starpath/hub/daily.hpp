// The daily flight: the day's seed gives a ship and a build, the same for everyone.
#pragma once

#include "starpath/hub/hub.hpp"

namespace starpath {

struct Daily {
  // Days count from 1 January 1970.
  static Daily of(const Hub& hub, int day);

  int day = 0;
  Loadout loadout;
  std::string about;  // its date, ship and build, in a line
};

}  // namespace starpath

// One order for the keys of any table: numbers, strings and booleans by value, then all else by age.
#pragma once

#include "love/core/call.hpp"

namespace coinop::love {

// Of a table, and a list that may be its keys already. Gives their count if they are 1 to that; otherwise their list.
Results ordered_keys(Call& call);
// As `next`, by looking at every key. Gives a third value, true, instead if there are too many for that.
Results following_key(Call& call);

}  // namespace coinop::love

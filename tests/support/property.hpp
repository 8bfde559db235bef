#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace coinop {

// RapidCheck with a fixed seed, unless RC_PARAMS names another.
template <class Property>
void holds(Property property) {
  setenv("RC_PARAMS", "seed=1 max_success=200", 0);
  EXPECT_TRUE(rc::check(property));
}

}  // namespace coinop

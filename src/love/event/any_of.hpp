// Reads the arguments of the isDown functions, which accept either several buttons or one list of them.
#pragma once

#include "love/core/common.hpp"

namespace coinop::love {

// `test` is called with the stack index of each button. It is called for all of them, even after it has returned true,
// so that a wrong name always raises its error.
template <class Test>
bool any_of_arguments(const Call& call, int first, const Test& test) {
  bool found = false;
  if (!call.is_table(first)) {
    for (int index = first; index <= call.count(); ++index) found = test(index) || found;
    return found;
  }
  for (int position = 1, size = call.length(first); position <= size; ++position) {
    found = test(call.item(first, position)) || found;
    call.pop();
  }
  return found;
}

}  // namespace coinop::love

// Damages sample files, the same way each time. FUZZ_SEED and FUZZ_ROUNDS give another and a longer run.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace coinop {

// Calls `use` with each sample as it is, and then with the damaged ones.
void for_each_mutant(const std::vector<std::string>& samples, const std::function<void(const std::string&)>& use);

}  // namespace coinop

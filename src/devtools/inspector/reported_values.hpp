// Shows a C++ game to the inspector. All that can be seen of one is what its `report` function sets.
#pragma once

#include <utility>

#include "coinop/data.hpp"
#include "devtools/inspector/debuggee.hpp"

namespace coinop {

class ReportedValues final : public Debuggee {
 public:
  explicit ReportedValues(Data values) : root_(Data::table({{"Reported values", std::move(values)}})) {}

  Variables children(const VariablePath& path, const VariableQuery& query) override;
  std::optional<std::string> value(const VariablePath& path) override;
  Evaluation evaluate(const std::string& code, std::optional<double> seconds) override;

 private:
  const Data* find(const VariablePath& path) const;

  Data root_;
};

}  // namespace coinop

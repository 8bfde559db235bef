#include "love/data/byte_data.hpp"

namespace coinop::love {

const Type ByteData::kind{"ByteData", &DataObject::kind, nullptr};

void require_data_size(std::size_t size) {
  if (size > max_data_bytes) fail("The data would be larger than {} MiB.", max_data_bytes >> 20U);
}

Results push_bytes(const Call& call, Container container, std::string bytes) {
  return container == Container::string ? call.push(bytes) : call.push(std::make_shared<ByteData>(std::move(bytes)));
}

}  // namespace coinop::love

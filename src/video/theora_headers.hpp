// What libtheora reads from the first three packets of a stream. Only this module sees the library's types.
#pragma once

#include <theora/theoradec.h>

#include "video/theora_file.hpp"

namespace coinop {

struct TheoraFile::Headers : NonCopyable {
  Headers() {
    th_info_init(&info);
    th_comment_init(&comment);
  }
  ~Headers() {
    th_setup_free(setup);
    th_comment_clear(&comment);
    th_info_clear(&info);
  }

  th_info info{};
  th_comment comment{};
  th_setup_info* setup = nullptr;  // null until the last header has been read
};

}  // namespace coinop

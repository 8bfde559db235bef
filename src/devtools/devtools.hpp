// The one entry to the developer's tools from a program that plays games. A program that does not call this function
// links no overlay, no file watching and no video.
#pragma once

namespace coinop {

class Tools;

const Tools& devtools();

}  // namespace coinop

// SDL treats a joystick as a gamepad only if it has a mapping from the joystick's numbered controls to a gamepad's
// named ones. Many arcade sticks and cheap pads have no mapping, so they get the layout that most of them share.
#pragma once

namespace coinop {

// Gives the device that layout if it has no mapping, and warns. Returns true if the device's mapping is a guess.
bool guess_mapping_if_unknown(int device_index);

}  // namespace coinop

coinop_module(devtools USES app LIBRARIES imgui pugixml)

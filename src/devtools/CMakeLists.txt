coinop_module(devtools USES app LIBRARIES pugixml)

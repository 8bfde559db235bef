coinop_module(devtools USES replay LIBRARIES pugixml)

coinop_module(maps USES assets LIBRARIES pugixml)

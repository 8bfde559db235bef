coinop_module(physics USES collision LIBRARIES coinop_box2d)

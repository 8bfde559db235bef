coinop_module(physics USES collision LIBRARIES box2d)

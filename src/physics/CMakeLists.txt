coinop_module(physics USES collision draw LIBRARIES box2d::box2d)

coinop_module(kit USES app maps collision)

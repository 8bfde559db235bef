coinop_module(kit USES replay maps collision)

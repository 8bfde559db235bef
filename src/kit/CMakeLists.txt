coinop_module(kit USES session maps collision)

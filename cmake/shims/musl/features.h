// What musl's maths functions need from the rest of musl, which is not built. See cmake/libraries/maths.cmake.
#pragma once

#define _GNU_SOURCE
#define hidden
#define weak_alias(name, alias)

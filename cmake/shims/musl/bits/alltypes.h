#pragma once

typedef float float_t;
typedef double double_t;

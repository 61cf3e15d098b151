// Precompiled for the tests.
#pragma once

#include <nlohmann/json.hpp>

#include "../../tools/cmake/common.hpp"
#include "catch.hpp"

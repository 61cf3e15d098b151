#pragma once
#include "heartline/scenery/park.hpp"
